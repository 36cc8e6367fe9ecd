/** What can be proved of a position although some of its cards are unknown. */
package klondike.engine.exact;
