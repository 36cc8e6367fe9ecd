package klondike.engine.shortest;

import klondike.engine.moves.LineBuilder;
import klondike.engine.state.CardBits;
import org.jspecify.annotations.Nullable;

/**
 * The move of one card from where it started, together with the real moves that clear its way. The search takes these
 * as single moves, and so never tries the many orders in which the smaller moves could be made.
 *
 * <p>For example, at draw 3, let the hearts be home up to 7H, and let 9H be the third card of the stock. Column 1 is 9S
 * 8H 7C, and column 2 is 8D. Then "9H goes home" is one macro move, which costs four real moves:
 *
 * <pre>
 *   7C 1&gt;2   uncovers 8H, by shifting to its twin 8D
 *   8H 1&gt;F   must be home before 9H
 *   draw     brings 9H to the top of the waste
 *   9H W&gt;F
 * </pre>
 *
 * <p>Here {@link #card} is 9H, {@link #target} is {@link #HOME}, {@link #sentHome} is 8H and 9H, and {@link
 * #stockMoves} is 1.
 *
 * <p>The generator reuses these objects, so one is valid only during the call that it is passed to.
 */
final class MacroMove {
    /** The target of a card that goes to its foundation. */
    static final int HOME = -1;

    /** The target of a king. */
    static final int EMPTY_COLUMN = CardBits.COUNT;

    /** If a card first comes back from its foundation to make this move possible, the move of that card. */
    final @Nullable MacroMove previous;

    /** The state after the move. */
    final CostedState result;

    int card;

    /** The card that {@link #card} is laid on, or {@link #HOME}, or {@link #EMPTY_COLUMN}. */
    int target;

    /** The draws and recycles that bring the card to the top of the waste. */
    int stockMoves;

    /** The size of the waste after those stock moves. */
    int waste;

    /** The free cards that go home first, and the card itself if it goes home. */
    long sentHome;

    MacroMove(StartTables start, @Nullable MacroMove previous) {
        this.previous = previous;
        this.result = new CostedState(start);
    }

    /** Writes its real moves, and those of the safe cards that follow it. */
    void write(LineBuilder line) {
        if (previous != null) {
            previous.write(line);
        }
        line.sendAllHome(sentHome);
        if (target == EMPTY_COLUMN) {
            line.sendToTableau(card);
        } else if (target != HOME) {
            line.sendOnto(card, target);
        }
        line.sendUncoveredHome(result.home);
    }
}
