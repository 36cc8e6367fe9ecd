/**
 * Shortens a winning line, and can prove that no win is shorter. Not exported.
 *
 * <p>The main search only asks whether there is a win, so it forgets whatever affects only the number of moves. This
 * one has its own state, which keeps that. Start reading at {@link klondike.engine.shortest.Shortener}.
 *
 * <p>A card's <i>parents</i> are the two cards that it may lie on, and its <i>twin</i> is the other card of its rank
 * and colour. <i>Home</i> is the foundations. The <i>talon</i> is the waste and the stock together, and a <i>stock
 * move</i> is a draw or a recycle.
 */
package klondike.engine.shortest;
