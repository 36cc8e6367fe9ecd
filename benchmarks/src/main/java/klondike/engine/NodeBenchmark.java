package klondike.engine;

import klondike.Position;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.search.Outcome;
import klondike.engine.search.Schedule;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Nodes a second in one hard deal, with the tables made beforehand. Run with {@code -prof gc}: {@code
 * gc.alloc.rate.norm} is then the bytes allocated for each node.
 */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:+UseTransparentHugePages"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@OperationsPerInvocation(NodeBenchmark.NODES)
public class NodeBenchmark {
    static final int NODES = 50_000;

    private final Position hard = Numbering.DEFAULT.deal(3_012_845, Rules.DRAW_THREE);
    private final Engine engine = new Engine(new MemoryBudget(0), 1 << 17, Schedule::of);

    @Benchmark
    public void search() {
        if (engine.decide(hard, new Budget(NODES, Long.MAX_VALUE)).outcome() != Outcome.OPEN) {
            throw new IllegalStateException("this deal no longer takes " + NODES + " nodes; pick a harder one");
        }
    }
}
