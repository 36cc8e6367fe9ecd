/** Picks the cards out of a text or JSON that is in no known format. Not exported. */
package klondike.format.scan;
