package klondike.study.csv;

import klondike.Scoring;

/** The bounds of the score of a game from any position, and so of a {@code score} cell. */
public record ScoreRange(int least, int most) {
    private static final ScoreRange VEGAS = new ScoreRange(Scoring.vegas(0), Scoring.vegas(52));

    /** A card earns at most 5 for being turned over or for leaving the waste, and 10 for going home. */
    private static final ScoreRange STANDARD = new ScoreRange(0, 52 * (5 + 10));

    /** The bounds under any scoring. */
    public static final ScoreRange ANY = new ScoreRange(VEGAS.least, STANDARD.most);

    public int span() {
        return most - least;
    }

    public static ScoreRange of(Scoring scoring) {
        return scoring == Scoring.VEGAS ? VEGAS : STANDARD;
    }
}
