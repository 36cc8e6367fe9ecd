/** Continues the result file of a run that was stopped. */
@NullMarked
package klondike.study.resume;

import org.jspecify.annotations.NullMarked;
