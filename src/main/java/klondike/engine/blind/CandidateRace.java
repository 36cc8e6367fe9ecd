package klondike.engine.blind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.IntStream;
import klondike.engine.portable.PortableMath;

/** Finds the best of some candidates by trying all on the same samples, and dropping those that fall behind. */
final class CandidateRace {

    private static final int ROUND = 16;

    /** A race in which no candidate has been worth anything ends after so many samples. */
    private static final int SAMPLES_WITHOUT_HOPE = 48;

    /** What a candidate is worth on the current sample. */
    interface Trial {
        double worth(int candidate);
    }

    private final Tactics tactics;
    private final double surprise;

    /** By candidate: what its worths are multiplied by. That grows with its rating, since the network and the samples err in different ways. */
    private final double[] factors;

    /** By candidate: the move that will be made if it wins. */
    private final long[] moves;

    private final double[] sums;

    /** The sums of the products of each pair's worths, which give the variance of their difference. */
    private final double[][] products;

    private final IntArrayList running = new IntArrayList();
    private int samples;

    /**
     * Starts a race, without the candidates that are rated far behind. Of equals, the earlier one wins.
     *
     * @param candidates with the best rated first
     * @param surprise how much two candidates may differ in a rare sample that has not come up yet
     */
    CandidateRace(List<Plan> candidates, double surprise, Tactics tactics) {
        this.surprise = surprise;
        this.tactics = tactics;
        double best = candidates.get(0).worth();
        moves = candidates.stream().mapToLong(Plan::firstMove).toArray();
        factors = candidates.stream()
                .mapToDouble(plan -> PortableMath.exp(tactics.trust() * PortableMath.log(plan.worth() / best)))
                .toArray();
        sums = new double[factors.length];
        products = new double[factors.length][factors.length];
        double least = Math.max(tactics.leastShare() * best, best - tactics.mostBehind());
        IntStream.range(0, factors.length)
                .filter(candidate -> candidates.get(candidate).worth() >= least)
                .forEach(running::add);
    }

    boolean needsSample(int maxSamples) {
        return !isDecided() && samples < (hasHope() ? maxSamples : Math.min(maxSamples, SAMPLES_WITHOUT_HOPE));
    }

    /** Whether every candidate that is left stands for the same move. */
    private boolean isDecided() {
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
