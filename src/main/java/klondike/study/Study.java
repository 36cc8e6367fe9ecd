package klondike.study;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import klondike.Game;
import klondike.Move;
import klondike.Rules;
import klondike.advice.BlindPlayer;
import klondike.advice.Difficulty;
import klondike.deal.Deal;
import klondike.format.MoveLog;
import klondike.format.text.RulesText;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;

/** Solves many deals in parallel. A study is an immutable set of options, and may be run any number of times. */
public final class Study {
    private static final int MAX_THREADS = 1024;

    /** How many finished rows may wait for a slow deal before them. Each takes under 200 bytes, unless it has a log. */
    private static final int WINDOW = 1 << 16;

    /** What a study does beyond the verdict. */
    private enum Extra {
        LOGS,
        SHORT_LINES,
        DIFFICULTY
    }

    private final Limits limits;
    private final int threads;
    private final Set<Extra> extras;
    private final Optional<BlindPlayer> player;

    /** Makes a study with {@link Limits#DEFAULT} and a thread for each processor. */
    public Study() {
        this(Limits.DEFAULT, Runtime.getRuntime().availableProcessors(), Set.of(), Optional.empty());
    }

    private Study(Limits limits, int threads, Set<Extra> extras, Optional<BlindPlayer> player) {
        this.player = player;
        this.limits = Objects.requireNonNull(limits, "limits");
        this.threads = threads;
        this.extras = extras;
    }

    /**
     * {@return this study with other limits}
     *
     * @param other nodes and time for each deal, and memory for all threads together
     */
    public Study withLimits(Limits other) {
        return new Study(other, threads, extras, player);
    }

    /**
     * {@return this study on another number of threads}
     *
     * @param count how many deals are searched at once
     * @throws IllegalArgumentException unless it is 1 to 1024
     */
    public Study withThreads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new IllegalArgumentException("a study runs on 1 to " + MAX_THREADS + " threads, not " + count);
        }
        return new Study(limits, count, extras, player);
    }

    /** {@return the columns of this study's result file} */
    public List<String> columns() {
        List<String> columns = new ArrayList<>(List.of("deal"));
        columns.addAll(RulesText.settings(Rules.DRAW_THREE).keySet());
        columns.addAll(List.of("verdict", "moves", "nodes", "millis"));
        player.ifPresent(given -> columns.add("blind"));
        if (extras.contains(Extra.DIFFICULTY)) {
            columns.add("difficulty");
        }
        return List.copyOf(columns);
    }

    /** {@return this study with move logs in its rows} A row has the blind player's game if there is one, and otherwise the win. */
    public Study withLogs() {
        return with(Extra.LOGS);
    }

    /** {@return this study with each winning line shortened, as by {@link Solver#solveShort}} */
    public Study withShortLines() {
        return with(Extra.SHORT_LINES);
    }

    /** {@return this study with each deal rated by {@link Difficulty}} */
    public Study withDifficulty() {
        return with(Extra.DIFFICULTY);
    }

    /**
     * {@return this study with each deal also played out without peeking} The limits do not apply to those games.
     *
     * @param blind the player, who cannot see face-down cards
     */
    public Study withBlindPlayer(BlindPlayer blind) {
        return new Study(limits, threads, extras, Optional.of(blind));
    }

    private Study with(Extra extra) {
        Set<Extra> more = EnumSet.of(extra);
        more.addAll(extras);
        return new Study(limits, threads, more, player);
    }

    /**
     * Solves each deal, in constant memory however many there are. Apart from their times, the rows are the same on
     * any number of threads, unless a timeout or the memory cap is reached. No thread outlives the call.
     *
     * @param deals the deals; read by the workers, one at a time
     * @param callback is given each row, in input order, on the calling thread; an exception from it ends the study
     * @return the tally of all rows
     * @throws InterruptedException if the calling thread is interrupted; the rows given until then are right
     */
    public Tally run(Iterator<Deal> deals, Consumer<Row> callback) throws InterruptedException {
        Solver solver = new Solver(limits);
        Tally[] tally = {Tally.EMPTY};
        new OrderedPool<>(deals, deal -> examine(deal, solver), extras.contains(Extra.LOGS) ? WINDOW / 16 : WINDOW)
                .run(threads, row -> {
                    callback.accept(row);
                    tally[0] = tally[0].plus(row.verdict());
                });
        return tally[0];
    }

    private Row examine(Deal deal, Solver solver) {
        long start = System.nanoTime();
        Result result =
                extras.contains(Extra.SHORT_LINES) ? solver.solveShort(deal.position()) : solver.solve(deal.position());
        Optional<List<Move>> line = result instanceof Result.Winnable win ? Optional.of(win.moves()) : Optional.empty();
        Optional<Game> blind = player.map(given -> given.play(deal.position()));
        OptionalInt difficulty = extras.contains(Extra.DIFFICULTY)
                ? OptionalInt.of(Difficulty.of(deal.position()))
                : OptionalInt.empty();
        return new Row(
                deal.name(),
                deal.rules(),
                result.verdict(),
                line.stream().mapToInt(List::size).findAny(),
                result.nodes(),
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                blind.map(game -> game.position().isWon()),
                difficulty,
                blind.map(Game::moves)
                        .or(() -> line)
                        .filter(moves -> extras.contains(Extra.LOGS))
                        .map(moves -> MoveLog.write(deal, moves)));
    }
}
