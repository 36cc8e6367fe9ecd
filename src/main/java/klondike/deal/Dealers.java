package klondike.deal;

import static klondike.Suit.CLUBS;
import static klondike.Suit.DIAMONDS;
import static klondike.Suit.HEARTS;
import static klondike.Suit.SPADES;

import java.math.BigInteger;
import java.util.List;
import klondike.Card;
import klondike.Position;
import klondike.Rules;
import klondike.deal.pack.Pack;

/** Each program's shuffle and layout. None may ever change: a seed always gives the same deal. */
final class Dealers {
    /** PySolFC changes its generator and its pack from this game on. */
    private static final BigInteger FIRST_LARGE_PYSOL = BigInteger.valueOf(32000);

    private static final List<Card> SOLVITAIRE_PACK =
            Pack.byRank(CLUBS, HEARTS, SPADES, DIAMONDS).cards();

    private Dealers() {}

    static Position solvitaire(int seed, Rules rules) {
        MersenneTwister random = new MersenneTwister(seed);
        Pack pack = new Pack(SOLVITAIRE_PACK);
        for (int i = Pack.SIZE - 1; i > 0; i--) {
            long bucket = (1L << 32) / (i + 1);
            long j;
            do {
                j = random.next() / bucket;
            } while (j > i);
            pack.swap(i, (int) j);
        }
        return pack.dealBackwards(rules);
    }

    static Position klondikeSolver(int seed, Rules rules) {
        KlondikeSolverRandom random = new KlondikeSolverRandom(seed);
        Pack pack = Pack.bySuit(CLUBS, DIAMONDS, SPADES, HEARTS);
        for (int swaps = 0; swaps < 269; swaps++) {
            pack.swap(random.next() % Pack.SIZE, random.next() % Pack.SIZE);
        }
        return pack.dealInRows(rules);
    }

    static Position greenFelt(long seed, Rules rules) {
        Pack pack = Pack.bySuit(CLUBS, DIAMONDS, HEARTS, SPADES);
        long random = seed;
        for (int step = 0; step < 7 * Pack.SIZE; step++) {
            random = 16807 * random % Integer.MAX_VALUE;
            pack.swap(step % Pack.SIZE, (int) (random % Pack.SIZE));
        }
        return pack.reverse().dealInRows(rules);
    }

    static Position microsoft(BigInteger seed, Rules rules) {
        Pack pack = Pack.bySuit(SPADES, HEARTS, CLUBS, DIAMONDS);
        BigInteger rest = seed;
        for (int i = Pack.SIZE - 1; i > 0; i--) {
            rest = swapByLastDigit(pack, i, rest);
        }
        return pack.reverse().dealInRows(rules);
    }

    static Position exact(BigInteger seed, Rules rules) {
        Pack pack = exactPack();
        BigInteger rest = seed;
        for (int i = 1; i < Pack.SIZE; i++) {
            rest = swapByLastDigit(pack, i, rest);
        }
        return pack.dealInColumns(rules);
    }

    /** Finds the seed from which {@link #exact} deals an opening, by undoing its swaps from the last to the first. */
    static BigInteger exactNumber(Position opening) {
        Pack sorted = exactPack();
        Pack pack = Pack.gather(opening, Pack::inColumns);
        BigInteger number = BigInteger.ZERO;
        for (int i = Pack.SIZE - 1; i > 0; i--) {
            int place = pack.cards().indexOf(sorted.cards().get(i));
            number = number.multiply(BigInteger.valueOf(i + 1L)).add(BigInteger.valueOf(place));
            pack.swap(place, i);
        }
        return number;
    }

    private static Pack exactPack() {
        return Pack.byRank(HEARTS, DIAMONDS, CLUBS, SPADES);
    }

    /**
     * Divides the number by {@code i + 1}, swaps card {@code i} with the card at the remainder, and returns the quotient.
     * Doing this for every card gives each number below 52! a different order of the pack.
     */
    private static BigInteger swapByLastDigit(Pack pack, int i, BigInteger number) {
        BigInteger[] parts = number.divideAndRemainder(BigInteger.valueOf(i + 1L));
        pack.swap(i, parts[1].intValue());
        return parts[0];
    }

    static Position pysol(BigInteger seed, Rules rules) {
        return (seed.compareTo(FIRST_LARGE_PYSOL) < 0 ? freeCellShuffle(seed.longValue()) : largePysol(seed))
                .dealAsPysol(rules);
    }

    static Position pysolMs(long seed, Rules rules) {
        return freeCellShuffle(seed).dealAsPysol(rules);
    }

    static Position kpat(long seed, Rules rules) {
        return freeCellShuffle(seed).reverse().dealInRows(rules);
    }

    /** The shuffle of Microsoft FreeCell, which PySolFC and KPatience both use. */
    private static Pack freeCellShuffle(long seed) {
        Pack pack = Pack.byRank(CLUBS, DIAMONDS, HEARTS, SPADES);
        int state = (int) seed;
        for (int i = Pack.SIZE - 1; i > 0; i--) {
            state = 214013 * state + 2531011;
            pack.swap(i, freeCellRandom(seed, state >>> 16) % (i + 1));
        }
        return pack;
    }

    /**
     * Makes a random number from the top 16 bits of the generator's state. Seeds that are 2^31 apart would repeat each
     * other's deals, so PySolFC uses the bits differently from 2^31 on, and again from 2^32 on.
     */
    private static int freeCellRandom(long seed, int bits) {
        if (seed < 1L << 31) {
            return bits & 0x7FFF;
        }
        return seed < 1L << 32 ? bits | 0x8000 : bits + 1;
    }

    private static Pack largePysol(BigInteger seed) {
        Pack pack = Pack.bySuit(CLUBS, SPADES, HEARTS, DIAMONDS);
        MersenneTwister random = new MersenneTwister(seed);
        for (int i = Pack.SIZE - 1; i > 0; i--) {
            pack.swap(i, (int) (random.nextDouble() * (i + 1)));
        }
        return pack;
    }
}
