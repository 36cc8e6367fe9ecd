/** Finds the simplest reason that a player could check for a loss, and says it. No verdict rests on this. */
@NullMarked
package klondike.wording.reasons;

import org.jspecify.annotations.NullMarked;
