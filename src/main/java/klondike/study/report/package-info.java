/** A study as one HTML page with charts. Not exported. */
@NullMarked
package klondike.study.report;

import org.jspecify.annotations.NullMarked;
