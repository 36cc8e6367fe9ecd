package klondike.engine.network;

import klondike.Scoring;
import klondike.engine.state.CardBits;

/** What a game pays that falls short of its {@link klondike.engine.state.GoalBits}. A {@link ValueNetwork} has an output for each. */
public enum Aim {
    /** It pays nothing. The output is the chance of winning. */
    WIN,
    /** Each card home is paid for. The output is the share of the other cards that will join those already there. */
    CARDS_HOME;

    /** The worth of a lost game with so many cards home, where a win is worth 1. */
    public double worthOfLoss(int cardsHome) {
        return this == CARDS_HOME ? (double) cardsHome / CardBits.COUNT : 0;
    }

    public static Aim of(Scoring scoring) {
        return scoring == Scoring.VEGAS ? CARDS_HOME : WIN;
    }
}
