/** Works on the rows that a study has produced: counts them, merges their files, and resumes a file. Not exported. */
@NullMarked
package klondike.study.results;

import org.jspecify.annotations.NullMarked;
