package klondike.engine;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.SplittableRandom;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.search.Lookup;
import klondike.engine.search.Outcome;
import klondike.engine.search.TranspositionTable;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Lookups a second in a table that grows from small, with each miss stored, as in a search. Two in three are hits. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(
        value = 6,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-XX:+UseTransparentHugePages"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@OperationsPerInvocation(TableBenchmark.LOOKUPS)
public class TableBenchmark {
    static final int LOOKUPS = 3 << 20;

    /** The size that each table reaches. */
    @Param({"4096", "1048576"})
    public int entries;

    private final Layout layout = new Layout();
    private final RelaxedTalon talon = new RelaxedTalon(layout);
    private long[] keys;

    @Setup
    public void drawKeys() {
        layout.load(Numbering.DEFAULT.deal(1, Rules.DRAW_THREE));
        talon.relax(Relaxation.REAL);
        SplittableRandom random = new SplittableRandom(1);
        keys = new long[3 * entries];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = i % 3 == 0 ? random.nextLong(1L << 57) : keys[random.nextInt(i)];
        }
    }

    @Benchmark
    public void ours(Blackhole sink) {
        TranspositionTable table = new TranspositionTable(talon, new MemoryBudget(1L << 30), 1024);
        for (int done = 0; done < LOOKUPS; done += keys.length) {
            table.clear();
            for (long key : keys) {
                if (Lookup.outcome(table.get(key, 0, State.UNLIMITED)) == Outcome.OPEN) {
                    table.put(key, 0, State.UNLIMITED, Outcome.DEAD, 0);
                }
            }
            sink.consume(table);
        }
    }

    @Benchmark
    public void fastutil(Blackhole sink) {
        for (int done = 0; done < LOOKUPS; done += keys.length) {
            Long2IntOpenHashMap map = new Long2IntOpenHashMap(512, 0.5f);
            for (long key : keys) {
                if (map.get(key) == 0) {
                    map.put(key, 1);
                }
            }
            sink.consume(map);
        }
    }
}
