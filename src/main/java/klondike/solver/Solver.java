package klondike.solver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.IllegalMoveException;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.Engine;
import klondike.engine.MostHomeSearch;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.exact.Certainty;
import klondike.engine.search.Outcome;
import klondike.engine.shortest.Shortener;
import klondike.engine.state.Situation;
import klondike.proof.Proof;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a position can be won by a player who knows every card. In a {@linkplain klondike.Rules#isChallenge
 * challenge}, to win is to meet the goal in time, and a line stops there. Only {@link #solve}, {@link #solveShort}, {@link
 * #solveShortest} and {@link #hintWithUndo} take a challenge; the other searches throw {@link UnsupportedOperationException}.
 *
 * <p>A solver may be shared between threads, which then share its memory limit. It searches on the calling thread,
 * uses no other unless it is made by {@link #onEveryCore}, and needs no closing. To cancel a search, interrupt its thread. Keep one solver for many positions,
 * since it reuses its buffers.
 */
public final class Solver {
    private final Limits limits;
    private final MemoryBudget memory;
    private final Queue<Engine> idleEngines;

    /** The budget that all searches share, unless each has its own. */
    private final @Nullable Budget shared;

    private final boolean everyCore;

    /** Makes a solver with {@link Limits#DEFAULT}. */
    public Solver() {
        this(Limits.DEFAULT);
    }

    /**
     * Makes a solver.
     *
     * @param limits how much it may spend
     */
    public Solver(Limits limits) {
        this(limits, limits.newMemoryBudget(), new ConcurrentLinkedQueue<>(), null, false);
    }

    private Solver(
            Limits limits, MemoryBudget memory, Queue<Engine> idleEngines, @Nullable Budget shared, boolean everyCore) {
        this.limits = limits;
        this.memory = memory;
        this.idleEngines = idleEngines;
        this.shared = shared;
        this.everyCore = everyCore;
    }

    /**
     * {@return a solver whose {@link #solveShortest} shares its work with Java's common fork-join pool} The results are the same. It
     * uses this solver's limits, memory and buffers.
     */
    public Solver onEveryCore() {
        return new Solver(limits, memory, idleEngines, shared, true);
    }

    /**
     * {@return a solver for several questions about one deal, whose searches share the node limit and the timeout} Its clock
     * starts now. It uses this solver's memory and buffers, and serves one thread.
     */
    public Solver withOneBudget() {
        return withOneBudget(Long.MAX_VALUE);
    }

    /**
     * {@return a solver as from {@link #withOneBudget()}, with a further limit} If this solver has one budget already, what
     * the new one spends comes out of it.
     *
     * @param maxNodes the most nodes for all its searches together
     */
    public Solver withOneBudget(long maxNodes) {
        return new Solver(limits, memory, idleEngines, startBudget().part(maxNodes), everyCore);
    }

    private Budget startBudget() {
        return shared == null ? limits.newBudget() : shared.part(Long.MAX_VALUE);
    }

    /** {@return how much this solver may spend} */
    public Limits limits() {
        return limits;
    }

    /**
     * Searches for a win, and returns the first line that it finds.
     *
     * @param position an opening or any other position
     * @return a winning line, a proof that there is none, or the limit that ran out
     */
    public Result solve(Position position) {
        return search(position, false, null);
    }

    /**
     * Searches for a win, and shortens its line with a fixed effort, usually a fraction of a second. The line is the same in
     * every run that stays under its limits. The node limit and the result's node count apply to the verdict alone.
     *
     * @param position any valid position
     * @return as from {@link #solve}
     */
    public Result solveShort(Position position) {
        return search(position, true, null);
    }

    /**
     * Searches for a win with the fewest moves, counting card moves, draws and recycles. That takes seconds or minutes. If a
     * limit runs out, or the thread is interrupted, the result has the best line so far; see {@link
     * Result.Winnable#isShortest}.
     *
     * @param position any valid position
     * @param progress is given the best line so far and its lower bound, now and then, on the calling thread
     * @return as from {@link #solve}
     */
    public Result solveShortest(Position position, Consumer<Result.Winnable> progress) {
        return search(position, true, Objects.requireNonNull(progress, "progress"));
    }

    /**
     * Finds any line, and then shortens it as far as is asked for, or as a limit on moves demands.
     *
     * @param proving if the line is to be proved the shortest, is told of the progress
     */
    private Result search(Position position, boolean shortens, @Nullable Consumer<Result.Winnable> proving) {
        int limit = position.movesLeft().orElse(Integer.MAX_VALUE);
        Budget budget = startBudget();
        Result first = limit < 0 ? new Result.Unwinnable(0) : decide(position, budget);
        if (!(first instanceof Result.Winnable win) || !shortens && win.moves().size() <= limit) {
            return first;
        }
        Shortener shortener = new Shortener(position, win.moves(), memory);
        if (everyCore && proving != null) {
            shortener.useEveryCore();
        }
        Budget shortening = proving == null && win.moves().size() <= limit ? budget.timeLeft() : budget;
        boolean finished =
                shortener.lowerBound() > limit || shortener.shorten(shortening) && shortener.fit(limit, budget);
        if (shortener.lowerBound() > limit) {
            return new Result.Unwinnable(budget.nodes());
        }
        if (shortener.best().size() > limit) {
            return new Result.Unknown(
                    Stop.of(budget), budget.nodes(), verified(position, shortener.best()), shortener.lowerBound());
        }
        finished = finished
                && (proving == null
                        || shortener.prove(budget, () -> proving.accept(best(position, shortener, budget, null))));
        return best(position, shortener, budget, finished ? null : Stop.of(shortening));
    }

    /**
     * Searches for the line that puts the most cards on the foundations, which is a win if there is one. If a limit runs
     * out, or the thread is interrupted, the result has the best line so far and a bound.
     *
     * @param position any valid position
     * @return the line, and what is proved about it
     */
    public BestLine solveBest(Position position) {
        Budget budget = startBudget();
        Engine engine = takeEngine();
        MostHomeSearch search = new MostHomeSearch(engine, position, budget);
        search.run();
        idleEngines.add(engine);
        return new BestLine(
                verified(position, search.best(), search.cardsHome()),
                search.cardsHome(),
                search.bound(),
                budget.nodes(),
                search.cardsHome() == search.bound() ? null : Stop.of(budget));
    }

    /**
     * Searches for a win, and if there is none, builds a proof that another program can check. The proof takes several
     * times as long as the verdict, and the limits apply to both together.
     *
     * @param position any valid position
     * @return the verdict, and for a loss its proof or the limit that ran out
     * @throws IllegalStateException if the proof fails its check, which is a bug here and never passes for a verdict
     */
    public ProofResult prove(Position position) {
        Budget budget = startBudget();
        Engine engine = takeEngine();
        List<Proof> proofs = new ArrayList<>();
        Engine.Decision decision = engine.prove(position, budget, patterns -> proofs.add(checked(Proof.of(patterns))));
        idleEngines.add(engine);
        boolean cutShort = decision.outcome() == Outcome.DEAD && proofs.isEmpty();
        return new ProofResult(
                resultOf(position, decision, budget),
                proofs.isEmpty() ? null : proofs.get(0),
                cutShort ? Stop.of(budget) : null);
    }

    /**
     * Searches for what holds although some cards are unknown. With up to a dozen of them it tries for the exact chance. With
     * any number it may prove a loss, or that the game depends on them. A sure win is replayed by the rules in every
     * arrangement, or in 720 if there are more.
     *
     * @param view what the player knows
     * @return what was proved
     */
    public Odds odds(PlayerView view) {
        Budget budget = startBudget();
        return OddsSearch.of(view, new Solver(limits, memory, idleEngines, budget, everyCore), budget, memory);
    }

    /**
     * Gives the next step of a game with undo. Following these always ends: in a win if the deal can be won, and otherwise in a
     * proof that it cannot. Moves that are undone do not count against a limit.
     *
     * @param game the game from its start, with the unlearnt cards in their places in any order
     * @param unlearnt the cards that the player has never seen; where they lie does not affect the answer
     * @return what to undo, and what to play
     * @throws IllegalArgumentException if one of those cards is in sight
     */
    public UndoHint hintWithUndo(Game game, Collection<Card> unlearnt) {
        return new UndoSearch(game, unlearnt, withOneBudget()).hint();
    }

    /** Searches for a line that turns one of some face-down cards, and may go on past it. It ignores a challenge. */
    Result turn(Position position, long cards) {
        Budget budget = startBudget();
        Engine engine = takeEngine();
        Engine.Decision decision = engine.turn(
                position.withRules(position.rules().withGoal(Goal.WIN).withUnlimitedMoves()), cards, budget);
        idleEngines.add(engine);
        return decision.outcome() == Outcome.WIN
                ? new Result.Winnable(decision.moves(), budget.nodes(), 0, null)
                : resultOf(position, decision, budget);
    }

    boolean isSurelyLost(PlayerView view) {
        return Certainty.of(Situation.of(view), startBudget(), memory)
                .filter(found -> found.wins() == 0)
                .isPresent();
    }

    /** Shortens a win with a narrow beam, in a few milliseconds. */
    List<Move> shortenQuickly(Position position, List<Move> win, int width) {
        Shortener shortener = new Shortener(position, win, memory);
        shortener.shorten(width, startBudget().timeLeft());
        return verified(position, shortener.best());
    }

    static Proof checked(Proof proof) {
        proof.flaw().ifPresent(flaw -> {
            throw new IllegalStateException("the solver's proof for " + proof.position() + " fails at " + flaw);
        });
        return proof;
    }

    private Engine takeEngine() {
        Engine idle = idleEngines.poll();
        return idle == null ? new Engine(memory) : idle;
    }

    private static Result.Winnable best(Position position, Shortener shortener, Budget budget, @Nullable Stop stop) {
        return new Result.Winnable(verified(position, shortener.best()), budget.nodes(), shortener.lowerBound(), stop);
    }

    private Result decide(Position position, Budget budget) {
        Engine engine = takeEngine();
        Engine.Decision decision = engine.decide(position, budget);
        idleEngines.add(engine);
        return resultOf(position, decision, budget);
    }

    private static Result resultOf(Position position, Engine.Decision decision, Budget budget) {
        return switch (decision.outcome()) {
            case WIN -> new Result.Winnable(verified(position, decision.moves()), budget.nodes(), 0, null);
            case DEAD -> new Result.Unwinnable(budget.nodes());
            case OPEN -> new Result.Unknown(Stop.of(budget), budget.nodes(), List.of(), 0);
        };
    }

    /** Replays a line by the plain rules. One that fails is a bug in the engine, and must never be reported as a win. */
    static List<Move> verified(Position start, List<Move> line) {
        if (!start.rules().isChallenge()) {
            return verified(start, line, Card.pack().size());
        }
        // Whether the line is short enough is for the caller to say.
        try {
            if (Game.of(start.withRules(start.rules().withUnlimitedMoves()))
                    .play(line)
                    .isWon()) {
                return line;
            }
        } catch (IllegalMoveException illegal) {
            throw new IllegalStateException("the solver's line is illegal from " + start, illegal);
        }
        throw new IllegalStateException("the solver's line does not meet the goal from " + start);
    }

    private static List<Move> verified(Position start, List<Move> line, int cardsHome) {
        Position position = start;
        try {
            for (Move move : line) {
                position = position.play(move);
            }
        } catch (IllegalMoveException illegal) {
            throw new IllegalStateException("the solver's line is illegal from " + start, illegal);
        }
        if (position.cardsHome() != cardsHome) {
            throw new IllegalStateException(
                    "the solver's line does not put " + cardsHome + " cards home from " + start);
        }
        return line;
    }
}
