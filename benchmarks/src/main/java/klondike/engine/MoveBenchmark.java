package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.engine.moves.Component;
import klondike.engine.moves.MoveGenerator;
import klondike.engine.moves.MoveMaker;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Weights;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;
import klondike.solver.Result;
import klondike.solver.Solver;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Positions a second for listing moves, and moves a second for making them: packed, and by the plain rules. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:+UseTransparentHugePages"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@OperationsPerInvocation(MoveBenchmark.POSITIONS)
public class MoveBenchmark {
    static final int POSITIONS = 4096;

    private static final int POSITIONS_PER_DEAL = 32;

    /** One position, in both forms, with a move of each. */
    private record Sample(
            Position plain, Move move, MoveGenerator generator, MoveMaker maker, Component node, long commitment) {}

    /** Reported beside the score, as moves a second. */
    @AuxCounters
    @org.openjdk.jmh.annotations.State(Scope.Thread)
    public static class Listed {
        public long moves;
    }

    private final List<Sample> samples = new ArrayList<>();
    private final Component scratch = new Component();
    private final State after = new State();

    /** Takes the states along winning lines, where every stage of a game is met. */
    @Setup
    public void collect() {
        Solver solver = new Solver();
        for (long seed = 3_000_001; samples.size() < POSITIONS; seed++) {
            Position deal = Numbering.DEFAULT.deal(seed, Rules.DRAW_THREE);
            if (solver.solve(deal) instanceof Result.Winnable win) {
                collect(deal, win.moves());
            }
        }
    }

    private void collect(Position deal, List<Move> line) {
        Layout layout = new Layout();
        layout.load(deal);
        RelaxedTalon talon = new RelaxedTalon(layout);
        talon.relax(Relaxation.REAL);
        MoveMaker maker = new MoveMaker(layout, talon);
        MoveGenerator generator = new MoveGenerator(layout, talon, new OrderBias());
        generator.orderBy(Weights.sighted(talon.family()), true);
        Position position = deal;
        int limit = Math.min(POSITIONS, samples.size() + POSITIONS_PER_DEAL);
        for (int i = 0; i < line.size() && samples.size() < limit; position = position.play(line.get(i++))) {
            Component node = pack(position, layout);
            talon.project(node.entry);
            generator.expand(node, 0);
            if (i % 4 == 0 && node.commitmentsLeft() > 0) {
                samples.add(new Sample(position, line.get(i), generator, maker, node, node.takeBest()));
            }
        }
    }

    /** A later position of a deal, as a state of the deal's layout. */
    private static Component pack(Position position, Layout deal) {
        Layout own = new Layout();
        own.load(position);
        Component node = new Component();
        node.entry.copy(own.start);
        node.entry.places = deal.placesOf(own.start.talon);
        return node;
    }

    /** This walks the whole reversible component, and scores each commitment. */
    @Benchmark
    public void listPacked(Listed listed) {
        for (Sample sample : samples) {
            scratch.entry.copy(sample.node.entry);
            sample.generator.expand(scratch, 0);
            listed.moves += scratch.commitmentsLeft();
        }
    }

    @Benchmark
    public void listPlain(Listed listed) {
        for (Sample sample : samples) {
            listed.moves += sample.plain.legalMoves().size();
        }
    }

    @Benchmark
    public void makePacked(Blackhole sink) {
        for (Sample sample : samples) {
            sample.maker.commit(sample.node, sample.commitment, after);
            sink.consume(after.key(after.home));
        }
    }

    @Benchmark
    public void makePlain(Blackhole sink) {
        for (Sample sample : samples) {
            sink.consume(sample.plain.play(sample.move));
        }
    }
}
