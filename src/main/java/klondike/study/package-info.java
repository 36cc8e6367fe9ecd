/** Many deals: parallel runs, result files and win rates. */
@NullMarked
package klondike.study;

import org.jspecify.annotations.NullMarked;
