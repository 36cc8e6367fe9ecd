package klondike.engine.moves;

import java.util.Arrays;
import klondike.engine.portable.PortableMath;

/**
 * The part of a move's score that does not come from its features. It has three parts:
 *
 * <ul>
 *   <li>a bonus for moves that have won earlier in the search of this position, in the real game or a relaxed one;
 *   <li>a bonus for moves that allow a {@linkplain klondike.engine.state.Conflicts backjump}, since trying one first
 *       can save trying the others;
 *   <li>random jitter, so that each restart tries another line. It is seeded, so every run is the same.
 * </ul>
 */
public final class OrderBias {
    /**
     * The jitter of a casual player. Scores are log-odds, and the jitter is Gumbel noise: at a scale of {@link
     * Weights#SCALE}, taking the best sum picks each move with its own odds. A larger one favours the unlikely moves.
     */
    public static final int CASUAL_JITTER = 24;

    /** A <i>lesson</i> is what one call of {@link #learn} adds to a bonus. No bonus grows beyond this many. */
    private static final int MAX_LESSONS = 8;

    /** Evenly spaced quantiles of the Gumbel distribution. */
    private static final double[] GUMBEL = new double[256];

    static {
        for (int i = 0; i < GUMBEL.length; i++) {
            GUMBEL[i] = -PortableMath.log(-PortableMath.log((i + 0.5) / GUMBEL.length));
        }
    }

    private final int[] learned = new int[Commitment.KINDS];
    private final int[] jitter = new int[GUMBEL.length];
    private int jitterScale;
    private boolean jittering;
    private int lesson;
    private int jumpBonus;
    private long random = 1;

    /** Forgets what has been learned, stops the jitter, and sets the size of the two bonuses. */
    public void reset(int newLesson, int newJumpBonus) {
        Arrays.fill(learned, 0);
        lesson = newLesson;
        jumpBonus = newJumpBonus;
        random = 1;
        jittering = false;
    }

    public void startJitter(int scale) {
        jittering = true;
        if (scale != jitterScale) {
            jitterScale = scale;
            for (int i = 0; i < jitter.length; i++) {
                jitter[i] = (int) Math.round(scale * GUMBEL[i]);
            }
        }
    }

    /** At one node, the first commitment that was tried lost, and a later one won. */
    public void learn(long blunder, long winner) {
        int most = MAX_LESSONS * lesson;
        learned[Commitment.kind(blunder)] = Math.max(-most, learned[Commitment.kind(blunder)] - lesson);
        learned[Commitment.kind(winner)] = Math.min(most, learned[Commitment.kind(winner)] + lesson);
    }

    int bonus(long commitment, boolean allowsJump) {
        return learned[Commitment.kind(commitment)] + (allowsJump ? jumpBonus : 0);
    }

    /** The top bits of Knuth's 64-bit linear congruential generator pick the jitter. */
    int nextJitter() {
        random = random * 6364136223846793005L + 1442695040888963407L;
        return jittering ? jitter[(int) (random >>> 56)] : 0;
    }
}
