package klondike.engine.moves;

import java.util.Arrays;

/**
 * The part of a move's score that changes while one position is searched. It is shared by the real and the relaxed
 * games, and has two parts: a bonus for moves that have won in any of them, and random jitter, so that each restart
 * tries another line. The jitter is seeded, so every run is the same.
 */
public final class OrderBias {
    /**
     * Scores are log-odds, and the jitter is Gumbel noise: taking the best sum then picks each move with its own odds.
     * A scale of 16 would do that exactly; a larger one gives the unlikely moves more of a chance.
     */
    private static final int JITTER_SCALE = 24;

    private static final int[] JITTER = new int[256];
    private static final int LESSON = 2;
    private static final int MAX_LEARNED = 40;

    static {
        Arrays.setAll(JITTER, i ->
                (int) Math.round(-JITTER_SCALE * StrictMath.log(-StrictMath.log((i + 0.5) / JITTER.length))));
    }

    private final int[] learned = new int[Commitment.KINDS];
    private long random;
    private boolean jittering;

    public void reset() {
        Arrays.fill(learned, 0);
        random = 1;
        jittering = false;
    }

    public void startJitter() {
        jittering = true;
    }

    /** At one node, the first commitment that was tried lost, and a later one won. */
    public void learn(long blunder, long winner) {
        learned[Commitment.kind(blunder)] = Math.max(-MAX_LEARNED, learned[Commitment.kind(blunder)] - LESSON);
        learned[Commitment.kind(winner)] = Math.min(MAX_LEARNED, learned[Commitment.kind(winner)] + LESSON);
    }

    /** The top bits of Knuth's 64-bit linear congruential generator pick the jitter. */
    int of(long commitment) {
        random = random * 6364136223846793005L + 1442695040888963407L;
        return learned[Commitment.kind(commitment)] + (jittering ? JITTER[(int) (random >>> 56)] : 0);
    }
}
