package klondike.advice;

import klondike.Position;
import klondike.engine.blind.CasualPlayer;

/** Rates how hard a deal is for a player who cannot see the face-down cards. Thread-safe. */
public final class Difficulty {
    /** The rating of a deal that the casual player never wins, which includes every unwinnable one. */
    public static final int MAX = 100;

    private Difficulty() {}

    /**
     * {@return how many of 100 games a casual player loses, from 0 to 100} That player does not peek, undo or look ahead.
     * It picks moves by rules of thumb with some seeded chance, so a position always has the same rating. It takes a
     * millisecond or two.
     *
     * @param position an opening or any other position
     */
    public static int of(Position position) {
        return MAX - new CasualPlayer(position).wins(MAX);
    }
}
