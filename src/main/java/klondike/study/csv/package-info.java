/** Reads CSV files and lists of deals, in the forms in which people save them. Not exported. */
@NullMarked
package klondike.study.csv;

import org.jspecify.annotations.NullMarked;
