package klondike.python.learning;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import klondike.Move;
import klondike.Rules;
import klondike.advice.Difficulty;
import klondike.advice.WinnableDeals;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.format.Code;
import klondike.format.text.Line;
import klondike.python.learning.Episode.Status;
import klondike.service.options.DifficultyRange;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.solver.Solver;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;

/**
 * Plays several games side by side, one step of each for a call. NumPy views the buffers, which have a row for each game: it
 * writes {@link #actions}, and reads the others. Serves one thread.
 */
public final class Environment {
    private static final Option REWARD = Option.of("reward", Option.Value.TEXT, "NAME", "", "win", "cards", "score");
    private static final Option WINNABLE = Option.toggle("winnable", "");
    private static final Option DIFFICULTY = Option.of("difficulty", Option.Value.TEXT, "LOW..HIGH", "");

    /** Observations show the unseen cards too. */
    static final Option PEEK = Option.toggle("peek", "");

    public static final List<Option> OPTIONS =
            Option.withRulesAndLimits(Option.SCORING, Option.ORDER, REWARD, WINNABLE, DIFFICULTY, PEEK);

    /** The flags of a game: its status, and whether it was terminated, truncated, or given an illegal action. */
    private static final int FLAGS = 4;

    /** An int each. */
    public final ByteBuffer actions;

    /** {@link Observation#SIZE} shorts each. */
    public final ByteBuffer observations;

    /** {@link Actions#COUNT} bytes each. */
    public final ByteBuffer masks;

    /** A float each. */
    public final ByteBuffer rewards;

    /** {@link #FLAGS} bytes each. */
    public final ByteBuffer flags;

    public final EpisodeReader reader;

    private final ShortBuffer observationRows;
    private final byte[] maskRows;
    private final @Nullable Table[] tables;
    private final long maxSteps;
    private final boolean dealsAgain;
    private final boolean peeks;
    private final Rules rules;
    private final ToIntFunction<Episode> points;
    private final boolean rewardsWin;
    private final Optional<DifficultyRange> difficulty;
    private final Solver solver;
    private final StuckSearch stuckSearch;

    /** One game's place, and the generator that deals its next games. */
    private static final class Table {
        final Episode episode;
        final Observation observation;
        final SplittableRandom random;
        long steps;
        boolean hasEnded;

        Table(Episode episode, boolean peeks, SplittableRandom random) {
            this.episode = episode;
            this.observation = new Observation(peeks);
            this.random = random;
        }
    }

    /**
     * Makes the tables. Each must be reset before the first step.
     *
     * @param maxSteps the steps after which an episode is truncated
     * @param dealsAgain whether the step after an episode's last deals another game; if not, it changes nothing
     */
    public Environment(int count, Options options, long maxSteps, boolean dealsAgain) {
        this.maxSteps = maxSteps;
        this.dealsAgain = dealsAgain;
        peeks = options.has(PEEK);
        rules = options.rules();
        reader = new EpisodeReader(options);
        String reward = options.text(REWARD).orElse("win");
        rewardsWin = reward.equals("win");
        points = switch (reward) {
            case "win" -> episode -> 0;
            case "cards" -> episode -> episode.position().cardsHome();
            case "score" -> Episode::score;
            default -> throw new UserError(REWARD, " is win, cards or score, not " + Line.quote(reward));
        };
        difficulty = options.text(DIFFICULTY)
                .or(() -> options.text(WINNABLE).map(any -> "0.." + Difficulty.MAX))
                .map(DifficultyRange::parse);
        if (options.has(DIFFICULTY) && rules.isChallenge()) {
            throw new UserError(DIFFICULTY, " rates a deal for a whole win, and not for a challenge");
        }
        solver = new Solver(options.limits());
        stuckSearch = new StuckSearch(options.limits());
        tables = new Table[count];
        actions = buffer(count, Integer.BYTES);
        observations = buffer(count, Observation.SIZE * Short.BYTES);
        masks = buffer(count, Actions.COUNT);
        rewards = buffer(count, Float.BYTES);
        flags = buffer(count, FLAGS);
        observationRows = observations.asShortBuffer();
        maskRows = new byte[masks.capacity()];
    }

    private static ByteBuffer buffer(int rows, int rowBytes) {
        return ByteBuffer.allocateDirect(Math.multiplyExact(rows, rowBytes)).order(ByteOrder.nativeOrder());
    }

    /** Whether dealing takes a search, which may be long. */
    public boolean picksDeals() {
        return difficulty.isPresent();
    }

    /**
     * Starts an episode at some tables. If one cannot be started, none is.
     *
     * @param seeds for each of those, the seed of its random deals
     * @param deals for each, the text of its first game, or null for a random one
     */
    public void reset(int[] indexes, long[] seeds, @Nullable String[] deals) {
        Table[] started = new Table[indexes.length];
        for (int i = 0; i < started.length; i++) {
            SplittableRandom random = new SplittableRandom(seeds[i]);
            String deal = deals[i];
            started[i] = new Table(deal == null ? deal(random) : reader.read(deal), peeks, random);
        }
        for (int i = 0; i < started.length; i++) {
            tables[indexes[i]] = started[i];
            report(indexes[i], Status.PLAYING, false, false, 0);
        }
        masks.put(0, maskRows);
    }

    private Episode deal(SplittableRandom random) {
        if (difficulty.isEmpty()) {
            return new Episode(randomDeal(random, rules).position());
        }
        Iterator<Deal> candidates =
                Stream.generate(() -> randomDeal(random, rules)).iterator();
        return new Episode(new WinnableDeals(
                        candidates,
                        solver,
                        difficulty.get().easiest(),
                        difficulty.get().hardest())
                .next()
                .orElseThrow(() -> new UserError("none of " + Words.number(WinnableDeals.MAX_TRIES)
                        + " deals was proved winnable under these rules, at this difficulty and within these limits"))
                .position());
    }

    static Deal randomDeal(SplittableRandom random, Rules rules) {
        return Deal.of(new Seed(Numbering.DEFAULT, BigInteger.valueOf(random.nextInt())), rules);
    }

    /** Plays each table's action. An illegal one changes nothing, but counts as a step. */
    public void step() {
        for (int i = 0; i < tables.length; i++) {
            Table table = table(i);
            if (!table.hasEnded) {
                play(i, table);
            } else if (dealsAgain) {
                tables[i] = new Table(deal(table.random), peeks, table.random);
                report(i, Status.PLAYING, false, false, 0);
            } else {
                rewards.putFloat(i * Float.BYTES, 0);
            }
        }
        masks.put(0, maskRows);
    }

    private void play(int index, Table table) {
        Episode episode = table.episode;
        int pointsBefore = points.applyAsInt(episode);
        Optional<Move> move = episode.move(actions.getInt(index * Integer.BYTES));
        // A game may be over from the start, and then its first step only says so.
        if (move.isPresent() && !episode.isOver()) {
            episode.play(move.get());
        }
        Status status = episode.endStep(stuckSearch);
        boolean isTruncated = ++table.steps >= maxSteps && status == Status.PLAYING;
        table.hasEnded = isTruncated || status != Status.PLAYING;
        int reward = rewardsWin && status == Status.WON ? 1 : points.applyAsInt(episode) - pointsBefore;
        report(index, status, isTruncated, move.isEmpty(), reward);
    }

    @SuppressWarnings("EnumOrdinal")
    private void report(int index, Status status, boolean isTruncated, boolean wasIllegal, int reward) {
        Table table = table(index);
        observationRows.put(index * Observation.SIZE, table.observation.of(table.episode));
        int mask = index * Actions.COUNT;
        Arrays.fill(maskRows, mask, mask + Actions.COUNT, (byte) 0);
        List<Move> legal = table.episode.legalMoves();
        for (int i = 0; i < legal.size(); i++) {
            maskRows[mask + Actions.of(legal.get(i))] = 1;
        }
        if (legal.isEmpty() && dealsAgain) {
            // The next step needs some action, which it ignores, and a policy cannot choose from none.
            maskRows[mask] = 1;
        }
        rewards.putFloat(index * Float.BYTES, reward);
        flags.put(index * FLAGS, (byte) status.ordinal())
                .put(index * FLAGS + 1, flag(status != Status.PLAYING))
                .put(index * FLAGS + 2, flag(isTruncated))
                .put(index * FLAGS + 3, flag(wasIllegal));
    }

    private static byte flag(boolean isSet) {
        return (byte) (isSet ? 1 : 0);
    }

    private Table table(int index) {
        Table table = tables[index];
        if (table == null) {
            throw new UserError(Problem.of(Code.BAD_REQUEST, "no game has been dealt; call reset first"));
        }
        return table;
    }

    /** The text of each legal move of a game, by its action; null for an illegal action. */
    public @Nullable String[] moves(int index) {
        @Nullable String[] texts = new String[Actions.COUNT];
        table(index).episode.legalMoves().forEach(move -> texts[Actions.of(move)] = move.toString());
        return texts;
    }

    public String state(int index) {
        return table(index).episode.state();
    }

    public String board(int index) {
        return table(index).episode.board(peeks);
    }
}
