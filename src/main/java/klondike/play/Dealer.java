package klondike.play;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.advice.Difficulty;
import klondike.advice.WinnableDeals;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.deal.SeedRange;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.wording.Words;

/** Chooses the deals for new games: any deal, or only those that are proved winnable, perhaps of some difficulty. */
public final class Dealer {
    /** Random seeds stay short enough to note down. */
    private static final int SEEDS = 1_000_000_000;

    /** A deal that is this hard to decide is passed over, so that nobody waits for one. */
    private static final Limits LIMITS = Limits.DEFAULT.withMaxNodes(5_000_000);

    private final Random random;
    private final boolean winnableOnly;
    private final int easiest;
    private final int hardest;

    public Dealer(Random random, boolean winnableOnly) {
        this(random, winnableOnly, 0, Difficulty.MAX);
    }

    /** Makes a dealer of winnable deals whose {@link Difficulty} is in a range, both ends included. */
    public Dealer(Random random, int easiest, int hardest) {
        this(random, true, easiest, hardest);
    }

    private Dealer(Random random, boolean winnableOnly, int easiest, int hardest) {
        this.random = random;
        this.winnableOnly = winnableOnly;
        this.easiest = easiest;
        this.hardest = hardest;
    }

    /** Picks a random deal, unless none that will do is found. */
    public Optional<Deal> fresh(Rules rules) {
        return offer(anyDeal(rules));
    }

    /** Returns the wanted deal if it will do, and otherwise the next one that will, unless none is found. */
    public Optional<Deal> offer(Deal wanted) {
        if (!winnableOnly) {
            return Optional.of(wanted);
        }
        Iterator<Deal> onwards = wanted.seed()
                .map(seed -> SeedRange.from(seed).deals(wanted.rules()))
                .orElse(List.of(wanted).iterator());
        Iterator<Deal> candidates = Stream.generate(() -> onwards.hasNext() ? onwards.next() : anyDeal(wanted.rules()))
                .iterator();
        return new WinnableDeals(candidates, new Solver(LIMITS), easiest, hardest).next();
    }

    /** What is asked of a deal, such as "winnable" or "winnable with a difficulty of 0 to 50". */
    public String demand() {
        return "winnable" + (takesAnyDifficulty() ? "" : " with a difficulty of " + easiest + " to " + hardest);
    }

    /** Says that no deal was found, as a clause in lower case. */
    public String failure() {
        return "none of " + Words.count(WinnableDeals.MAX_TRIES, "deal") + " is known to be " + demand()
                + " under these rules";
    }

    private boolean takesAnyDifficulty() {
        return easiest == 0 && hardest == Difficulty.MAX;
    }

    private Deal anyDeal(Rules rules) {
        return Deal.of(new Seed(Numbering.DEFAULT, BigInteger.valueOf(random.nextInt(SEEDS))), rules);
    }
}
