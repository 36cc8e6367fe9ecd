package klondike.study.results;

import java.io.Serializable;
import klondike.Scoring;
import klondike.study.csv.ScoreRange;
import klondike.study.results.MeanTally.Mean;

/** The scores of the blind player's games under one way of scoring. */
public record ScoreTally(Scoring scoring, MeanTally scores) implements Serializable {
    static ScoreTally empty(Scoring scoring) {
        ScoreRange range = ScoreRange.of(scoring);
        return new ScoreTally(scoring, MeanTally.between(range.least(), range.most()));
    }

    ScoreTally plus(int score) {
        return new ScoreTally(scoring, scores.plus(score));
    }

    public ScoreTally plus(ScoreTally other) {
        return new ScoreTally(scoring, scores.plus(other.scores));
    }

    /** The mean score. There must be a game. */
    public Mean mean() {
        return scores.mean();
    }

    /** A line with the mean and its interval. */
    public String describe() {
        return "Mean " + (scoring == Scoring.VEGAS ? "Vegas" : "standard") + " score " + mean().describe()
                + ", in the blind player's games";
    }
}
