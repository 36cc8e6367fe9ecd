package klondike.python.learning;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.study.pool.OrderedPool;

/** Labels many positions, in parallel, and writes a row for each into arrays. */
public final class Labeller {
    public static final List<Option> OPTIONS =
            Option.withRulesAndLimits(Option.SCORING, Option.ORDER, Environment.PEEK);

    /** How far the threads may run ahead of a slow position. */
    private static final int WINDOW = 4096;

    private static final float ILLEGAL = -1;

    /** 1 for a win, 0 for a loss, and NaN if a limit ran out. */
    public final float[] winnable;

    /** The same for each of {@link Actions#COUNT} actions, or -1 for an illegal one. */
    public final float[] moves;

    public final short[] observations;

    public final EpisodeReader reader;

    private final String[] states;
    private final Oracle oracle;
    private final boolean peeks;
    private final AtomicInteger done = new AtomicInteger();

    public Labeller(String[] states, Options options) {
        this.states = states.clone();
        reader = new EpisodeReader(options);
        oracle = new Oracle(new Solver(options.limits()));
        peeks = options.has(Environment.PEEK);
        winnable = new float[states.length];
        moves = new float[Math.multiplyExact(states.length, Actions.COUNT)];
        observations = new short[Math.multiplyExact(states.length, Observation.SIZE)];
        Arrays.fill(moves, ILLEGAL);
    }

    public void run(int threads) throws InterruptedException {
        new OrderedPool<>(IntStream.range(0, states.length).iterator(), this::label, WINDOW)
                .run(threads, index -> done.incrementAndGet());
    }

    /** How many rows are written, from the first on. After a failure, that is the index of the position at fault. */
    public int done() {
        return done.get();
    }

    private int label(int index) {
        Episode episode = reader.read(states[index]);
        Oracle.Verdicts verdicts = oracle.judge(episode.game());
        winnable[index] = number(verdicts.position());
        for (int i = 0; i < verdicts.moves().size(); i++) {
            moves[index * Actions.COUNT + Actions.of(episode.legalMoves().get(i))] =
                    number(verdicts.moves().get(i));
        }
        System.arraycopy(
                new Observation(peeks).of(episode), 0, observations, index * Observation.SIZE, Observation.SIZE);
        return index;
    }

    private static float number(Verdict verdict) {
        return switch (verdict) {
            case WINNABLE -> 1;
            case UNWINNABLE -> 0;
            case UNKNOWN -> Float.NaN;
        };
    }
}
