package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.engine.blind.BlindGame;
import klondike.engine.blind.Choices;
import klondike.engine.blind.Evaluator;
import klondike.engine.network.ValueNetwork;
import klondike.engine.state.RuleFamily;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Sums of the first layer a second, for a network of 128 units and the choices of some games. The second benchmark is the
 * first with the compiler's vectoriser turned off, so their ratio shows that the loop is vectorised.
 */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@OperationsPerInvocation(NetworkBenchmark.STATES)
public class NetworkBenchmark {
    static final int STATES = 1000;

    private final ValueNetwork network = ValueNetwork.trained(RuleFamily.DRAW_MORE);
    private final List<Supplier<long[]>> sums = new ArrayList<>();

    @Setup
    public void playGames() {
        BlindGame game = new BlindGame();
        Choices[] choices = {new Choices(), new Choices()};
        for (int seed = 1; sums.size() < STATES; seed++) {
            game.load(Numbering.DEFAULT.deal(seed, Rules.DRAW_THREE), 0);
            Evaluator evaluator = Evaluator.trained(game);
            game.begin(choices[0]);
            for (int turn = 0, best; sums.size() < STATES && (best = evaluator.best(choices[turn])) >= 0; turn ^= 1) {
                var cases = evaluator.inputs(choices[turn].get(best)).clone();
                sums.add(() -> network.sums(cases));
                game.advance(choices[turn].get(best), choices[turn ^ 1]);
            }
        }
    }

    @Benchmark
    public void firstLayer(Blackhole sink) {
        sums.forEach(sum -> sink.consume(sum.get()));
    }

    @Benchmark
    @Fork(value = 2, jvmArgsAppend = "-XX:-UseSuperWord")
    public void firstLayerWithoutVectors(Blackhole sink) {
        firstLayer(sink);
    }
}
