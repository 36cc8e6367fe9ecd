package klondike.engine.blind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;

/** Finds the best of some candidates by trying all on the same samples, and dropping those that fall behind. */
final class CandidateRace {
    /** The standard errors by which a candidate must trail to be dropped. */
    private static final double Z = 2;

    /** A difference in worth that is not worth more samples. */
    private static final double TIE = 0.002;

    private static final int ROUND = 16;

    /** What a candidate is worth on the current sample. */
    interface Trial {
        double worth(int candidate);
    }

    private final double[] headStart;
    private final double[] sums;

    /** The sums of the products of each pair's worths, which give the variance of their difference. */
    private final double[][] products;

    private final IntArrayList running = new IntArrayList();
    private int samples;

    /** Each candidate has a head start, as a share of its worth. Of equals, the earlier wins. */
    CandidateRace(double[] headStart) {
        this.headStart = headStart.clone();
        sums = new double[headStart.length];
        products = new double[headStart.length][headStart.length];
        IntStream.range(0, headStart.length).forEach(running::add);
    }

    boolean isDecided() {
        return running.size() == 1;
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
            worths[candidate] = trial.worth(candidate) * (1 + headStart[candidate]);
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
        // Adding 0.5 to the sum of squares allows for a rare sample, with a large difference, that has not come up yet.
        return lead + TIE * samples > Z * Math.sqrt(squares - lead * lead / samples + 0.5);
    }
}
