/** A game together with what its player knows of the cards, some of which may be unknown. Not exported. */
package klondike.format.played;
