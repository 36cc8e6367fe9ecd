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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.BlindPlayer;
import klondike.advice.Difficulty;
import klondike.advice.Player;
import klondike.advice.Referee;
import klondike.advice.Ruling;
import klondike.deal.Deal;
import klondike.format.MoveLog;
import klondike.format.text.Line;
import klondike.proof.Proof;
import klondike.solver.BestLine;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import klondike.study.csv.FeatureColumns;
import klondike.study.csv.RuleColumns;
import klondike.study.pool.OrderedPool;

/** Solves many deals in parallel. A study is an immutable set of options, and may be run any number of times. */
public final class Study {
    private static final int MAX_THREADS = 1024;

    /** How many finished rows may wait for a slow deal before them. Each takes under 200 bytes, unless a log or text waits with it. */
    private static final int WINDOW = 1 << 16;

    /** What a study does beyond the verdict. */
    private enum Extra {
        LOGS,
        SHORT_LINES,
        DIFFICULTY,
        BEST,
        VERIFICATION,
        UNSEEN_STOCK,
        SCORES,
        FEATURES
    }

    /** Who plays each deal blind: a bot, which has a name, or our own player, which has none. */
    private record Entrant(Optional<String> bot, Supplier<? extends Player> maker) {}

    private final Limits limits;
    private final int threads;
    private final Set<Extra> extras;
    private final Optional<Entrant> player;
    private final List<String> ruleColumns;
    private final List<String> textColumns;
    private final BiConsumer<Row, Proof> onProof;

    /** Makes a study with {@link Limits#DEFAULT} and a thread for each processor. */
    public Study() {
        this(
                Limits.DEFAULT,
                Runtime.getRuntime().availableProcessors(),
                Set.of(),
                Optional.empty(),
                List.of("draw"),
                List.of(),
                (row, proof) -> {});
    }

    private Study(
            Limits limits,
            int threads,
            Set<Extra> extras,
            Optional<Entrant> player,
            List<String> ruleColumns,
            List<String> textColumns,
            BiConsumer<Row, Proof> onProof) {
        this.onProof = onProof;
        this.ruleColumns = ruleColumns;
        this.textColumns = textColumns;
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
        return new Study(other, threads, extras, player, ruleColumns, textColumns, onProof);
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
        return new Study(limits, count, extras, player, ruleColumns, textColumns, onProof);
    }

    /** {@return the columns of this study's result file} */
    public List<String> columns() {
        List<String> columns = new ArrayList<>(List.of("deal"));
        columns.addAll(ruleColumns);
        columns.addAll(List.of("verdict", "moves", "nodes", "millis"));
        if (player.isPresent()) {
            columns.add("blind");
            if (player.get().bot.isPresent()) {
                columns.addAll(List.of("bot", "ending", "fault"));
            }
            if (extras.contains(Extra.UNSEEN_STOCK)) {
                columns.add("stock");
            }
            if (extras.contains(Extra.SCORES)) {
                columns.addAll(List.of("scoring", "score"));
            }
        }
        if (extras.contains(Extra.DIFFICULTY)) {
            columns.add("difficulty");
        }
        if (extras.contains(Extra.BEST)) {
            columns.add("home");
        }
        if (extras.contains(Extra.VERIFICATION)) {
            columns.add("patterns");
        }
        if (extras.contains(Extra.FEATURES)) {
            columns.addAll(FeatureColumns.NAMES);
        }
        columns.addAll(textColumns);
        return List.copyOf(columns);
    }

    List<String> textColumns() {
        return textColumns;
    }

    /**
     * {@return this study with the columns that rows under these rules need} A pass limit needs {@code passes}, and a ban on
     * cards back needs {@code back}. Blind games under Vegas scoring need those of {@link #withScores}. The columns that it
     * already has stay. Each deal is still played by its own rules.
     *
     * @param rules the rules of some or all of the deals
     */
    public Study withColumnsFor(Rules rules) {
        Study study = withRuleColumnsOf(RuleColumns.neededBy(rules));
        return rules.scoring() == Scoring.VEGAS ? study.withScores() : study;
    }

    /**
     * {@return this study with the columns for the rules that another file has} The columns that it already has stay.
     *
     * @param header the names of that file's columns, as from {@link ResultReader#columns}
     */
    public Study withRuleColumnsOf(List<String> header) {
        List<String> names = List.copyOf(Objects.requireNonNull(header, "header"));
        List<String> more = RuleColumns.NAMES.stream()
                .filter(name -> ruleColumns.contains(name) || names.contains(name))
                .toList();
        return new Study(limits, threads, extras, player, more, textColumns, onProof);
    }

    /** {@return this study with the most cards home of each deal, as by {@link Solver#solveBest}} See {@link Row#home}. */
    public Study withBest() {
        return with(Extra.BEST);
    }

    /** {@return this study with a proof of each loss made and checked, as by {@link Solver#prove}} See {@link Row#patterns}. */
    public Study withVerification() {
        return with(Extra.VERIFICATION);
    }

    /**
     * {@return this study {@linkplain #withVerification with verification}, and with each proof handed over} Rows do not
     * hold their proofs, which can take hundreds of megabytes each.
     *
     * @param receiver is given each checked proof with its row, before the callback of {@link #run} gets that row. It is
     *     called on the worker threads, in any order and perhaps at the same time. An exception from it ends the study.
     */
    public Study withProofs(BiConsumer<Row, Proof> receiver) {
        return new Study(
                        limits,
                        threads,
                        extras,
                        player,
                        ruleColumns,
                        textColumns,
                        Objects.requireNonNull(receiver, "receiver"))
                .withVerification();
    }

    /** {@return this study with move logs in its rows} A row has the blind player's game if there is one, and otherwise the win or the best line. */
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
        Objects.requireNonNull(blind, "blind");
        return with(new Entrant(Optional.empty(), () -> blind));
    }

    /**
     * {@return this study with a bot as its blind player} A {@link Referee} ends each game, and {@link Row#ending} says why.
     * A bot's fault loses that game, and the study goes on.
     *
     * @param name what result files call the bot: a letter, and then up to 39 letters, digits, dots, hyphens or underscores
     * @param maker makes the player of one game, so that a bot may keep state without locks. It is called on the worker
     *     threads, perhaps at the same time. An exception from it, or null, ends the study.
     * @throws IllegalArgumentException if the name is not of that form
     */
    public Study withPlayer(String name, Supplier<? extends Player> maker) {
        Objects.requireNonNull(maker, "maker");
        if (!Row.BotGame.isName(name)) {
            throw new IllegalArgumentException(Row.BotGame.NAME_RULE + ", not " + Line.quote(name));
        }
        return with(new Entrant(Optional.of(name), maker));
    }

    private Study with(Entrant entrant) {
        return new Study(limits, threads, extras, Optional.of(entrant), ruleColumns, textColumns, onProof);
    }

    /**
     * {@return this study with the stock hidden from its blind player under any rules} The player then knows only what
     * {@link PlayerView#seenIn} holds, as it always does under a pass limit. See {@link Row#hasUnseenStock}.
     */
    public Study withUnseenStock() {
        return with(Extra.UNSEEN_STOCK);
    }

    /** {@return this study with the score of each blind game, by its deal's rules} See {@link Row#blindScore}. */
    public Study withScores() {
        return with(Extra.SCORES);
    }

    /** {@return this study with columns for the cards of each deal, and for the features that a report counts} */
    public Study withFeatures() {
        return with(Extra.FEATURES);
    }

    /**
     * {@return this study with last columns for the caller's own text} See {@link ResultWriter#write(Row, List)}.
     *
     * @param names their names, which should be unlike those of any result file's columns
     */
    public Study withTextColumns(List<String> names) {
        return new Study(limits, threads, extras, player, ruleColumns, List.copyOf(names), onProof);
    }

    private Study with(Extra extra) {
        Set<Extra> more = EnumSet.of(extra);
        more.addAll(extras);
        return new Study(limits, threads, more, player, ruleColumns, textColumns, onProof);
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
        Objects.requireNonNull(deals, "deals");
        Objects.requireNonNull(callback, "callback");
        Solver solver = new Solver(limits);
        Tally[] tally = {Tally.EMPTY};
        boolean rowsAreLarge = extras.contains(Extra.LOGS) || !textColumns.isEmpty();
        new OrderedPool<>(deals, deal -> examine(deal, solver), rowsAreLarge ? WINDOW / 16 : WINDOW)
                .run(threads, row -> {
                    callback.accept(row);
                    tally[0] = tally[0].plus(row.verdict());
                });
        return tally[0];
    }

    private Row examine(Deal deal, Solver solver) {
        long start = System.nanoTime();
        Inquiry.Length length = extras.contains(Extra.SHORT_LINES) ? Inquiry.Length.SHORT : Inquiry.Length.ANY;
        Finding found = new Inquiry(length, extras.contains(Extra.BEST), extras.contains(Extra.VERIFICATION))
                .answer(deal.position(), solver, progress -> {});
        Optional<Ruling> blind = player.map(entrant -> play(entrant, deal.position()));
        OptionalInt difficulty = extras.contains(Extra.DIFFICULTY)
                ? OptionalInt.of(Difficulty.of(deal.position()))
                : OptionalInt.empty();
        Row row = new Row(
                deal.name(),
                RuleColumns.rulesOf(deal),
                found.verdict(),
                found.verdict() == Verdict.WINNABLE
                        ? OptionalInt.of(found.moves().size())
                        : OptionalInt.empty(),
                found.nodes(),
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                blind.map(this::outcome),
                difficulty,
                found.best()
                        .filter(BestLine::isProved)
                        .map(best -> OptionalInt.of(best.home()))
                        .orElse(OptionalInt.empty()),
                found.proof().stream().mapToInt(Proof::patterns).findAny(),
                extras.contains(Extra.LOGS) ? log(deal, found, blind.map(Ruling::game)) : Optional.empty());
        found.proof().ifPresent(proof -> onProof.accept(row, proof));
        return row;
    }

    private Ruling play(Entrant entrant, Position start) {
        Player made = Objects.requireNonNull(entrant.maker.get(), "the maker of players returned null");
        Referee referee = extras.contains(Extra.UNSEEN_STOCK) ? new Referee().withUnseenStock() : new Referee();
        // A worker is interrupted when the study ends. Its row is no longer wanted, so the game need not be finished.
        return referee.play(view -> Thread.currentThread().isInterrupted() ? List.of() : made.choose(view), start);
    }

    private Row.BlindResult outcome(Ruling ruling) {
        Optional<String> bot = player.flatMap(Entrant::bot);
        // A fault of our own player is a bug, which must not pass for a lost game.
        Game game = bot.isPresent() ? ruling.game() : ruling.orElseThrow();
        return new Row.BlindResult(
                game.position().isWon(),
                extras.contains(Extra.UNSEEN_STOCK),
                extras.contains(Extra.SCORES) ? OptionalInt.of(game.score()) : OptionalInt.empty(),
                bot.map(name -> new Row.BotGame(name, Optional.of(ruling.ending()), ruling.fault())));
    }

    private Optional<String> log(Deal deal, Finding found, Optional<Game> blind) {

        return blind.map(Game::moves)
                .or(() -> found.hasLine() ? Optional.of(found.moves()) : Optional.empty())
                .map(moves -> MoveLog.write(deal, moves));
    }
}
