/** Sentences and numbers for people, the same in the commands and during play. Not exported. */
@NullMarked
package klondike.wording;

import org.jspecify.annotations.NullMarked;
