package klondike.deal;

import static klondike.Suit.CLUBS;
import static klondike.Suit.DIAMONDS;
import static klondike.Suit.HEARTS;
import static klondike.Suit.SPADES;

import klondike.Position;
import klondike.Rules;

/** Each program's shuffle and layout. None may ever change: a seed always gives the same deal. */
final class Dealers {
    private Dealers() {}

    static Position solvitaire(int seed, Rules rules) {
        MersenneTwister random = new MersenneTwister(seed);
        Pack pack = Pack.byRank(CLUBS, HEARTS, SPADES, DIAMONDS);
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
}
