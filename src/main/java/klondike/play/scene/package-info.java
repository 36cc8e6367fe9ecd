/**
 * Describes what a view draws: the visible cards, the score, the message and the actions on offer. It uses no other
 * package of {@code play}. Not exported.
 */
package klondike.play.scene;
