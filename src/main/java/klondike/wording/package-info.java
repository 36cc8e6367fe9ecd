/** Sentences and numbers for people, the same in the commands and at the table. Not exported. */
@NullMarked
package klondike.wording;

import org.jspecify.annotations.NullMarked;
