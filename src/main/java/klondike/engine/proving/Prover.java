package klondike.engine.proving;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.search.DepthFirstSearch;
import klondike.engine.search.Outcome;
import klondike.engine.state.Layout;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;
import klondike.proof.patterns.Pattern;
import klondike.proof.patterns.PatternGame;
import klondike.proof.patterns.PatternList;
import klondike.proof.patterns.Successors;
import org.jspecify.annotations.Nullable;

/**
 * Builds the proof of a loss that has just been found, while the searches still hold their tables.
 *
 * <p>A dead state of a relaxed game is a pattern: its wild cards, and the reserve cards still in its talon, are the loose
 * ones. The prover walks from the start by the checker's moves, and covers each successor with a pattern that is listed
 * already, or else with its image in the loosest game where it is dead. The looser the game, the fewer patterns follow.
 *
 * <p>The checker numbers cards as the engine does, so sets pass between the two unchanged.
 */
public final class Prover {
    /** The memory for a pattern, its links and its place in the index. */
    private static final int PATTERN_BYTES = 160;

    private static final int PATTERNS_PER_CHUNK = 1 << 10;

    /** One of the searches, with those that are at least as loose, loosest first and ending with itself. */
    private static final class Variant {
        final DepthFirstSearch search;
        final List<Variant> looser = new ArrayList<>();
        boolean hasPatterns;

        Variant(DepthFirstSearch search) {
            this.search = search;
        }
    }

    private final Layout layout;
    private final PatternGame game;
    private final Budget budget;
    private final MemoryBudget memory;
    private final Variant real;
    private final PatternIndex index;

    /** By pattern: the game in which it is dead. */
    private final List<Variant> variants = new ArrayList<>();

    private final IntArrayList currentLinks = new IntArrayList();
    private final State state = new State();
    private final State image = new State();
    private long bytesTaken;
    private boolean stopped;

    /** The first search is that of the real game. The layout must have been loaded from this position. */
    public Prover(
            Position position, Layout layout, List<DepthFirstSearch> searches, Budget budget, MemoryBudget memory) {
        // The checker, which shares no code with the engine, has its own test of a win and knows no other goal.
        layout.goal.requireWholeWin();
        this.layout = layout;
        this.budget = budget;
        this.memory = memory;
        game = new PatternGame(position);
        index = new PatternIndex(game);
        List<Variant> all = new ArrayList<>(searches.stream().map(Variant::new).toList());
        real = all.get(0);
        all.sort(Comparator.comparingInt(variant -> strictness(variant.search.talon())));
        for (Variant variant : all) {
            all.stream()
                    .filter(other -> other != variant && other.search.loosens(variant.search))
                    .forEach(variant.looser::add);
            variant.looser.add(variant);
        }
    }

    private static int strictness(RelaxedTalon talon) {
        return 2 * Long.bitCount(talon.exact) + Long.bitCount(talon.reserve) + (talon.limited ? 1 : 0);
    }

    /** Returns the patterns, which have yet to be checked; or nothing if a limit ran out. Each pattern counts as a node. */
    public Optional<PatternList> prove() {
        try {
            List<int[]> links = new ArrayList<>();
            cover(game.start(), real);
            while (links.size() < index.patterns.size() && !stopped) {
                links.add(linksOf(index.patterns.get(links.size()), variants.get(links.size())));
            }
            return stopped ? Optional.empty() : Optional.of(new PatternList(game, index.patterns, links));
        } finally {
            memory.giveBack(bytesTaken);
        }
    }

    private int[] linksOf(Pattern pattern, Variant variant) {
        currentLinks.clear();
        Successors.list(game, pattern, (card, goesHome, successor) -> {
            if (!stopped && !isLinked(successor) && !game.covers(pattern, successor)) {
                currentLinks.add(cover(successor, variant));
            }
        });
        return currentLinks.toIntArray();
    }

    private boolean isLinked(Pattern successor) {
        for (int i = currentLinks.size() - 1; i >= 0; i--) {
            if (game.covers(index.patterns.get(currentLinks.getInt(i)), successor)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the index of a pattern that covers one which is dead in some game, and lists a new one if it must. */
    private int cover(Pattern pattern, Variant deadIn) {
        // 1. Look among the listed patterns. Games with the same exact cards share one chain of the index.
        long lastExact = -1;
        for (Variant variant : deadIn.looser) {
            long exact = pattern.exact() & variant.search.talon().exact;
            if (variant.hasPatterns && exact != lastExact) {
                int found = index.find(pattern, exact);
                if (found != PatternIndex.NONE) {
                    return found;
                }
                lastExact = exact;
            }
        }

        // 2. Ask the tables. If none knows the state, because the search skipped it, search it now. The outcome is no
        // surprise, but on the way the probes find where a looser game is dead too.
        unpack(pattern, deadIn.search.talon());
        Variant loosest = loosestKnownDead(deadIn);
        if (loosest == null) {
            Outcome outcome = deadIn.search.judge(state, budget);
            if (outcome == Outcome.WIN) {
                throw new IllegalStateException("a move from a lost state wins, in " + game.position());
            }
            stopped |= outcome == Outcome.OPEN;
            loosest = loosestKnownDead(deadIn);
        }
        return add(loosest == null ? deadIn : loosest);
    }

    private @Nullable Variant loosestKnownDead(Variant deadIn) {
        for (Variant variant : deadIn.looser) {
            if (variant.search.knowsDead(state)) {
                return variant;
            }
        }
        return null;
    }

    /** Sets {@link #state} to a pattern's state in a game that keeps at least as many cards exact as it does. */
    private void unpack(Pattern pattern, RelaxedTalon talon) {
        layout.unpack(state, pattern.locked(), game.heads(pattern), pattern.exact() | pattern.loose());
        state.home = pattern.home();
        layout.setDraws(state, pattern.exact(), pattern.waste(), talon.limited ? pattern.recycles() : State.UNLIMITED);
    }

    /** Lists the image of {@link #state} in a game. */
    private int add(Variant variant) {
        if (index.patterns.size() % PATTERNS_PER_CHUNK == PATTERNS_PER_CHUNK - 1) {
            boolean fits = memory.tryTake(PATTERNS_PER_CHUNK * PATTERN_BYTES);
            bytesTaken += fits ? PATTERNS_PER_CHUNK * PATTERN_BYTES : 0;
            stopped |= !fits;
        }
        stopped |= !budget.spend();
        RelaxedTalon talon = variant.search.talon();
        image.copy(state);
        talon.project(image);
        variant.hasPatterns = true;
        variants.add(variant);
        return index.add(new Pattern(
                image.locked | image.down,
                image.home,
                image.talon & talon.exact,
                image.talon & talon.reserve | talon.wild & ~image.home,
                image.offset,
                talon.limited ? image.recycles : Pattern.UNLIMITED));
    }
}
