/** Picks the cards out of a text or JSON that is in no known format. Not exported. */
@NullMarked
package klondike.format.scan;

import org.jspecify.annotations.NullMarked;
