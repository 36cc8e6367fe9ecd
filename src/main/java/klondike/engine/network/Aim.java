package klondike.engine.network;

import klondike.Scoring;

/** What a player is out for. A {@link ValueNetwork} has an output for each. */
public enum Aim {
    /** The output is the chance of winning. */
    WIN,
    /** Each card home is paid for. The output is the share of the other cards that will join those already there. */
    CARDS_HOME;

    public static Aim of(Scoring scoring) {
        return scoring == Scoring.VEGAS ? CARDS_HOME : WIN;
    }
}
