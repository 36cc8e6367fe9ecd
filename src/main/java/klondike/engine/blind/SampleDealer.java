package klondike.engine.blind;

import java.util.stream.IntStream;
import klondike.engine.portable.SeededRandom;

/**
 * Deals the unknown cards again and again. Each deal is as random as a shuffle, but the deals come in rounds, and in a round
 * every card comes to every place exactly once. The card that a plan turns sways its result more than any other, so the mean
 * of a round varies much less than that of so many shuffles.
 */
final class SampleDealer {
    private final BlindGame game;
    private final SeededRandom random;

    /** The unknown cards, as a ring. */
    private final int[] ring;

    /** By place: where on the ring it starts. Each deal of a round moves every place on by one. */
    private final int[] starts;

    private final int[] deal;
    private int dealsMade;

    SampleDealer(BlindGame game, SeededRandom random) {
        this.game = game;
        this.random = random;
        ring = new int[Long.bitCount(game.unknown())];
        game.layout.listSlots(game.unknown(), ring);
        starts = IntStream.range(0, ring.length).toArray();
        deal = new int[ring.length];
    }

    /** Makes the next deal in the game. */
    void next() {
        int step = dealsMade++ % Math.max(1, ring.length);
        if (step == 0) {
            random.shuffle(ring, ring.length);
            random.shuffle(starts, starts.length);
        }
        for (int place = 0; place < deal.length; place++) {
            deal[place] = ring[(starts[place] + step) % ring.length];
        }
        game.redeal(deal);
    }
}
