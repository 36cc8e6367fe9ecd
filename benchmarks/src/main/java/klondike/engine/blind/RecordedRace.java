package klondike.engine.blind;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import klondike.engine.budget.Budget;
import klondike.engine.state.Situation;

/**
 * What every candidate of one race came to on every sample, so that the race can be run again under other tactics at no cost. There
 * are two sets of samples. A race is run on one, and its winner is judged on the other.
 */
public final class RecordedRace {
    /** A race is run from so many places in each set. */
    private static final int STARTS = 4;

    /**
     * The mean outcome of a race.
     *
     * @param regret how much less its winner's move was worth than the best one
     */
    public record Rerun(double playouts, double regret) {}

    private final List<Plan> candidates;
    private final int samples;

    /** By set, candidate and sample. */
    private final double[][][] worths;

    /** By set and candidate: its mean worth, weighted by its rating as in a race. */
    private final double[][] merits;

    private RecordedRace(BlindSearch search, Tactics tactics, int samples) {
        this.samples = samples;
        candidates = search.candidates();
        worths = new double[2][candidates.size()][samples];
        merits = new double[2][candidates.size()];
        for (int set = 0; set < worths.length; set++) {
            double[][] ofSet = worths[set];
            SampleDealer dealer = search.dealer();
            for (int sample = 0; sample < samples; sample++) {
                dealer.next();
                for (int candidate = 0; candidate < ofSet.length; candidate++) {
                    ofSet[candidate][sample] = search.worth(candidates.get(candidate), tactics.playoutNodes());
                }
            }
            Arrays.setAll(
                    merits[set],
                    candidate -> Arrays.stream(ofSet[candidate]).average().orElseThrow()
                            * StrictMath.pow(
                                    candidates.get(candidate).worth()
                                            / candidates.get(0).worth(),
                                    tactics.trust()));
        }
    }

    /** Records the race of a situation whose stock is seen, if it has rival moves. */
    public static Optional<RecordedRace> of(Situation situation, Tactics tactics, int samples) {
        BlindSearch search = new BlindSearch(situation, new Budget(Long.MAX_VALUE, Long.MAX_VALUE), tactics);
        search.choose(1);
        return search.candidates().stream().map(Plan::firstMove).distinct().count() > 1
                ? Optional.of(new RecordedRace(search, tactics, samples))
                : Optional.empty();
    }

    public Rerun rerun(Tactics tactics) {
        int runs = worths.length * STARTS;
        int[] playouts = {0};
        double regret = 0;
        for (int run = 0; run < runs; run++) {
            double[][] ofSet = worths[run % 2];
            CandidateRace race = new CandidateRace(candidates, tactics.playoutSurprise(), tactics);
            for (int next = run / 2 * samples / STARTS; race.needsSample(samples); next++) {
                int sample = next % samples;
                race.runSample(candidate -> {
                    playouts[0]++;
                    return ofSet[candidate][sample];
                });
            }
            regret += regret(candidates.get(race.leader()).firstMove(), merits[1 - run % 2]);
        }
        return new Rerun((double) playouts[0] / runs, regret / runs);
    }

    private double regret(long move, double[] judged) {
        return Arrays.stream(judged).max().orElseThrow()
                - IntStream.range(0, judged.length)
                        .filter(candidate -> candidates.get(candidate).firstMove() == move)
                        .mapToDouble(candidate -> judged[candidate])
                        .max()
                        .orElseThrow();
    }
}
