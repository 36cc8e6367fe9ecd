/** The files of a study: lists of deals, and result files to merge or resume. Not exported. */
@NullMarked
package klondike.study.files;

import org.jspecify.annotations.NullMarked;
