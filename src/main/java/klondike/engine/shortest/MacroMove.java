package klondike.engine.shortest;

import klondike.engine.state.CardBits;
import org.jspecify.annotations.Nullable;

/**
 * One card's move, with the moves that clear its way. Steps are reused, and so hold only while they are visited.
 */
final class MacroMove {
    /** The host of a card that goes to its foundation. */
    static final int HOME = -1;

    /** The host of a king. */
    static final int EMPTY_COLUMN = CardBits.COUNT;

    /** The step before, if that took a card back from its foundation for this one. */
    final @Nullable MacroMove previous;

    /** Where the step leads. */
    final CostedState stage;

    int card;
    int host;

    /** The draws and recycles that bring the card to the top of the waste. */
    int turns;

    /** The size of the waste then. */
    int waste;

    /** The loose cards that go home first, and the card itself if it goes home. */
    long raised;

    MacroMove(StartTables start, @Nullable MacroMove previous) {
        this.previous = previous;
        this.stage = new CostedState(start);
    }
}
