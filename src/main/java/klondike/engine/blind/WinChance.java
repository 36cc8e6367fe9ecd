package klondike.engine.blind;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.function.DoubleSupplier;
import klondike.Move;
import klondike.Scoring;
import klondike.engine.budget.Budget;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.Situation;

/**
 * Estimates how often the blind player wins from a situation. It deals the unknown cards at random, and plays the player's
 * chosen plan on from each deal as a race does. The mean result tells better from worse, but is no chance yet, since the
 * player does better than its playouts. A {@link ChanceCurve} makes it one.
 *
 * <p>The deals depend only on which cards are unknown. So the choices in one position, and the positions between two turned
 * cards, are all judged on the same deals, and the differences between them vary far less than the chances do.
 */
public final class WinChance {
    /** Sampling stops once the chance has this standard error. */
    private static final double ENOUGH = 0.015;

    private static final int ROUND = 32;

    private final Situation situation;
    private final Budget budget;
    private final int effort;
    private final DoubleSupplier samples;
    private int count;
    private double sum;
    private double squares;
    private boolean cutShort;

    private WinChance(Situation situation, BlindSearch search, int effort, Budget budget, long seed) {
        this.situation = situation;
        this.budget = budget;
        this.effort = effort;
        this.samples = search.samples(new SeededRandom(HashCommon.mix(situation.unknown() + seed)));
    }

    /**
     * Prepares the estimate for a player who is out to win, however the game is scored.
     *
     * @param seed 0, or another number for other samples
     */
    public static WinChance of(Situation given, int effort, Budget budget, long seed) {
        Situation situation = given.withRules(given.guess().rules().withScoring(Scoring.STANDARD));
        BlindSearch search = new BlindSearch(situation, budget);
        boolean looksFirst = situation.guess().rules().passes().isEmpty() && situation.unseenPlaces() != 0;
        if (situation.turning() == 0 && !looksFirst) {
            List<Move> line = search.choose(effort);
            if (!search.hasPlan() && !line.isEmpty()) {
                return of(situation.after(line), effort, budget, seed);
            }
        }
        return new WinChance(situation, search, effort, budget, seed);
    }

    /** The same, but it spares the race of a search that has already chosen its move. */
    public static WinChance after(BlindSearch search, Situation situation, int effort, Budget budget) {
        boolean fits = search.hasPlan()
                && situation.guess().rules().scoring() == Scoring.STANDARD
                && (situation.unseenPlaces() == 0
                        || situation.guess().rules().passes().isPresent());
        return fits ? new WinChance(situation, search, effort, budget, 0) : of(situation, effort, budget, 0);
    }

    /** The estimate, which is never quite 0 or 1. It takes at most four samples for each unit of effort. */
    public double chance() {
        ChanceCurve curve = ChanceCurve.fitted(situation);
        do {
            sample(Math.min(ROUND, 4 * effort));
        } while (count < 4 * effort && error(curve) > ENOUGH && !(cutShort = budget.isExhausted()));
        return curve.chance(terms(sum / count));
    }

    /** Whether {@link #chance} had fewer samples than it wanted, because the budget ran out. */
    public boolean wasCutShort() {
        return cutShort;
    }

    /** For the program that fits the curves: what a curve is given after so many samples. */
    public double[] termsAfter(int sampleCount) {
        sample(sampleCount);
        return terms(sum / count);
    }

    /** The name of the curve that applies. */
    public String curveName() {
        return ChanceCurve.name(situation);
    }

    private void sample(int more) {
        for (int i = 0; i < more; i++, count++) {
            double worth = samples.getAsDouble();
            sum += worth;
            squares += worth * worth;
        }
    }

    /** Adding 0.5 to the sum of squares allows for a rare sample, far from the others, that has not come up yet. */
    private double error(ChanceCurve curve) {
        double mean = sum / count;
        double error = Math.sqrt(squares - sum * mean + 0.5) / count;
        return (curve.chance(terms(Math.min(1, mean + error))) - curve.chance(terms(Math.max(0, mean - error)))) / 2;
    }

    private double[] terms(double mean) {
        return ChanceCurve.terms(mean, situation);
    }
}
