package klondike.engine.blind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;

/** Finds the best of some candidates by trying all on the same samples, and dropping those that fall behind. */
final class CandidateRace {

    private static final int ROUND = 16;

    /** What a candidate is worth on the current sample. */
    interface Trial {
        double worth(int candidate);
    }

    private final Tactics tactics;
    private final double surprise;
    private final double[] factors;
    private final long[] moves;
    private final double[] sums;

    /** The sums of the products of each pair's worths, which give the variance of their difference. */
    private final double[][] products;

    private final IntArrayList running = new IntArrayList();
    private int samples;

    /**
     * Starts a race. Of equals, the earlier candidate wins.
     *
     * @param factors by candidate, what its worths are multiplied by
     * @param moves by candidate, the move that will be made if it wins
     * @param surprise how much two candidates may differ in a rare sample that has not come up yet
     */
    CandidateRace(double[] factors, long[] moves, double surprise, Tactics tactics) {
        this.surprise = surprise;
        this.tactics = tactics;
        this.moves = moves.clone();
        this.factors = factors.clone();
        sums = new double[factors.length];
        products = new double[factors.length][factors.length];
        IntStream.range(0, factors.length).forEach(running::add);
    }

    /** Whether every candidate that is left stands for the same move. */
    boolean isDecided() {
        for (int i = 1; i < running.size(); i++) {
            if (moves[running.getInt(i)] != moves[running.getInt(0)]) {
                return false;
            }
        }
        return true;
    }

    /** Whether any candidate has been worth anything. */
    boolean hasHope() {
        return sums[leader()] > 0;
    }

    int samples() {
        return samples;
    }

    void runSample(Trial trial) {
        double[] worths = new double[sums.length];
        for (int i = 0; i < running.size(); i++) {
            int candidate = running.getInt(i);
            worths[candidate] = trial.worth(candidate) * factors[candidate];
            sums[candidate] += worths[candidate];
            for (int j = 0; j <= i; j++) {
                products[candidate][running.getInt(j)] += worths[candidate] * worths[running.getInt(j)];
            }
        }
        if (++samples % ROUND == 0 && hasHope()) {
            int leader = leader();
            running.removeIf((int candidate) -> candidate != leader && isBeaten(candidate, leader));
        }
    }

    int leader() {
        int leader = running.getInt(0);
        for (int i = 1; i < running.size(); i++) {
            if (sums[running.getInt(i)] > sums[leader]) {
                leader = running.getInt(i);
            }
        }
        return leader;
    }

    /** Whether a candidate is unlikely to be better than the leader by enough to matter. */
    private boolean isBeaten(int candidate, int leader) {
        double lead = sums[leader] - sums[candidate];
        double squares = products[leader][leader]
                + products[candidate][candidate]
                - 2 * products[Math.max(leader, candidate)][Math.min(leader, candidate)];
        double error = Math.sqrt(squares - lead * lead / samples + surprise * surprise);
        return lead + tactics.tie() * surprise * samples > tactics.confidence() * error;
    }
}
