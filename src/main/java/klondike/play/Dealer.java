package klondike.play;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.advice.WinnableDeals;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.deal.SeedRange;
import klondike.solver.Limits;
import klondike.solver.Solver;

/** Chooses the deals for new games: any deal, or only those that are proved winnable. */
public final class Dealer {
    /** Random seeds stay short enough to note down. */
    private static final int SEEDS = 1_000_000_000;

    /** A deal that is this hard to decide is passed over, so that nobody waits for one. */
    private static final Limits LIMITS = Limits.DEFAULT.withMaxNodes(5_000_000);

    private final Random random;
    private final boolean winnableOnly;

    public Dealer(Random random, boolean winnableOnly) {
        this.random = random;
        this.winnableOnly = winnableOnly;
    }

    /** Picks a random deal. */
    public Deal fresh(Rules rules) {
        return offer(anyDeal(rules));
    }

    /** Returns the wanted deal. If deals must be winnable and it is not proved so, returns the next one that is. */
    public Deal offer(Deal wanted) {
        if (!winnableOnly) {
            return wanted;
        }
        Solver solver = new Solver(LIMITS);
        Iterator<Deal> onwards = wanted.seed()
                .map(seed -> SeedRange.from(seed).deals(wanted.rules()))
                .orElse(List.of(wanted).iterator());
        Iterator<Deal> others = Stream.generate(() -> anyDeal(wanted.rules())).iterator();
        // Only an interrupt leaves both with nothing, and then the answer is not used.
        return new WinnableDeals(onwards, solver)
                .next()
                .or(() -> new WinnableDeals(others, solver).next())
                .orElse(wanted);
    }

    private Deal anyDeal(Rules rules) {
        return Deal.of(new Seed(Numbering.DEFAULT, BigInteger.valueOf(random.nextInt(SEEDS))), rules);
    }
}
