package klondike.engine.blind;

import java.util.Arrays;
import klondike.Position;
import klondike.Rules;
import klondike.engine.portable.PortableMath;
import klondike.engine.state.CardBits;
import klondike.engine.state.RuleFamily;
import klondike.engine.state.Situation;
import klondike.engine.state.State;

/**
 * Turns the mean result of some samples into the blind player's chance of winning. The log-odds of that chance are a weighted
 * sum of four terms, and a program in {@code benchmarks/} has fitted the weights to the player's games. Each family of rules
 * has two curves, because a sample is worked out differently while some of the stock is unseen.
 */
public final class ChanceCurve {
    /** A mean counts as at least this far from 0 and from 1, since a few samples cannot tell smaller differences. */
    private static final double MARGIN = 0.005;

    /** So does an estimate, which must never pass for a certainty. */
    private static final double LEAST = 0.001;

    /** The weights in a file are in thousandths. */
    public static final double SCALE = 1000;

    private final double[] weights;

    private ChanceCurve(double[] weights) {
        this.weights = weights;
    }

    static ChanceCurve fitted(Situation situation) {
        Rules rules = situation.guess().rules();
        RuleFamily family = RuleFamily.of(
                rules.draw(),
                rules.passes().isEmpty() ? State.UNLIMITED : rules.passes().getAsInt() - 1);
        String line = RuleFamily.read(family.fileName + ".chance").getProperty(name(situation), "");
        return new ChanceCurve(Arrays.stream(line.split(" "))
                .mapToDouble(weight -> Integer.parseInt(weight) / SCALE)
                .toArray());
    }

    static String name(Situation situation) {
        return situation.unseenPlaces() == 0 ? "stock_seen" : "stock_unseen";
    }

    /** A constant, the log-odds of the mean, the number of unknown cards in the columns in tens, and the product of those two. */
    static double[] terms(double mean, Situation situation) {
        double logOdds = PortableMath.log((mean + MARGIN) / (1 - mean + MARGIN));
        // A card that is turning still counts, so that a plan has the same chance before its last move and after it.
        Position guess = situation.guess();
        double faceDown =
                Long.bitCount(situation.unknown() & ~CardBits.of(guess.stock()) & ~CardBits.of(guess.waste())) / 10.0;
        return new double[] {1, logOdds, faceDown, logOdds * faceDown};
    }

    double chance(double[] terms) {
        double logOdds = 0;
        for (int i = 0; i < terms.length; i++) {
            logOdds += weights[i] * terms[i];
        }
        return Math.max(LEAST, Math.min(1 - LEAST, PortableMath.chance(logOdds)));
    }
}
