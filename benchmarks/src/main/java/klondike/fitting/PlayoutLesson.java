package klondike.fitting;

import java.util.Arrays;
import klondike.Position;
import klondike.engine.moves.Component;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Weights;
import klondike.engine.state.Relaxation;

/**
 * Teaches the blind move order, by policy gradient. It plays a deal several times with no undo, and favours the moves of
 * the games that won over those of the games that lost. A deal that is seldom won counts for more.
 */
final class PlayoutLesson extends Lesson {
    private static final int GAMES = 12;

    /** Added to a deal's win rate before dividing by it, so that one lucky win does not drown the other deals. */
    private static final double WIN_RATE_FLOOR = 0.2;

    private final Weights weights;

    PlayoutLesson(Weights weights) {
        super(weights);
        this.weights = weights;
    }

    @Override
    double learn(Position deal, double[] gradient) {
        layout.load(deal);
        talon.relax(Relaxation.REAL);
        double[] ofWins = new double[gradient.length];
        double[] ofAll = new double[gradient.length];
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            double[] choices = new double[gradient.length];
            boolean won = play(choices);
            wins += won ? 1 : 0;
            for (int i = 0; i < gradient.length; i++) {
                ofAll[i] += choices[i];
                ofWins[i] += won ? choices[i] : 0;
            }
        }
        double winRate = (double) wins / GAMES;
        for (int i = 0; i < gradient.length; i++) {
            gradient[i] += (ofWins[i] - winRate * ofAll[i]) / (winRate + WIN_RATE_FLOOR);
        }
        return winRate;
    }

    /** Plays one game, and adds up the gradient of the log of the chance of each choice that it made. */
    private boolean play(double[] choices) {
        enterStart();
        Component node = stack[0];
        for (maker.settle(node.entry); !maker.isWon(node.entry); maker.settle(node.entry)) {
            generator.expand(node, 0);
            long[] candidates = new long[node.commitmentsLeft()];
            Arrays.setAll(candidates, i -> node.takeBest());
            if (candidates.length == 0) {
                return false;
            }
            if (candidates.length > 1) {
                creditChoice(choices, node, candidates);
            }
            maker.commit(node, candidates[0], stack[1].entry);
            node.entry.copy(stack[1].entry);
        }
        return true;
    }

    /** The gradient of a choice is its own features, less those of all the candidates in proportion to their odds. */
    private void creditChoice(double[] choices, Component node, long[] candidates) {
        int[][] features = Arrays.stream(candidates)
                .mapToObj(each -> generator.featuresOf(node, each))
                .toArray(int[][]::new);
        double[] odds = Arrays.stream(features)
                .mapToDouble(cases ->
                        StrictMath.exp(Arrays.stream(cases).map(weights::of).sum() / (double) OrderBias.CASUAL_JITTER))
                .toArray();
        double total = Arrays.stream(odds).sum();
        for (int i = 0; i < candidates.length; i++) {
            for (int featureCase : features[i]) {
                choices[featureCase] += (i == 0 ? 1 : 0) - odds[i] / total;
            }
        }
    }
}
