package klondike.engine;

/** Seeded jitter for the move order, so that each restart tries another line and every run is the same. */
final class Noise {
    private long state;
    private int amplitude;

    void reset() {
        state = 1;
        amplitude = 0;
    }

    void setAmplitude(int amplitude) {
        this.amplitude = amplitude;
    }

    /** A number from 0 up to the amplitude, from the top bits of Knuth's 64-bit linear congruential generator. */
    int next() {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 32) * amplitude >>> 32);
    }
}
