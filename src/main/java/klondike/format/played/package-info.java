/** A game together with what its player knows of the cards, some of which may be unknown. Not exported. */
@NullMarked
package klondike.format.played;

import org.jspecify.annotations.NullMarked;
