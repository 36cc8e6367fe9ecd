package klondike.deal;

/** Klondike-Solver's own random number generator. It must match the original bit for bit to give the same deals. */
final class KlondikeSolverRandom {
    private int value;
    private int mix = 51651237;
    private int twist = 895213268;

    KlondikeSolverRandom(int seed) {
        value = seed;
        skip(50);
        value = 0x9417B3AF ^ seed ^ seed >> 15;
        skip(950);
    }

    /** The next output, from 0 to 2^31 - 1. */
    int next() {
        int y = (twist - mix) ^ twist ^ value ^ mix;
        mix ^= twist ^ value;
        value ^= twist - mix;
        twist ^= value ^ y;
        value ^= twist << 7 ^ mix >> 16 ^ y << 8;
        return value & Integer.MAX_VALUE;
    }

    private void skip(int outputs) {
        for (int i = 0; i < outputs; i++) {
            next();
        }
    }
}
