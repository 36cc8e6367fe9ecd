package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.solver.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Whole solves a second, with each win replayed by the rules. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:+UseTransparentHugePages"})
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@OperationsPerInvocation(SolveBenchmark.DEALS)
public class SolveBenchmark {
    static final int DEALS = 2000;

    @Param({"1", "3"})
    public int draw;

    private final List<Position> deals = new ArrayList<>();
    private final Solver solver = new Solver();

    @Setup
    public void deal() {
        for (int seed = 1; seed <= DEALS; seed++) {
            deals.add(Numbering.DEFAULT.deal(seed, Rules.DRAW_ONE.withDraw(draw)));
        }
    }

    @Benchmark
    public void solve(Blackhole sink) {
        for (Position deal : deals) {
            sink.consume(solver.solve(deal));
        }
    }
}
