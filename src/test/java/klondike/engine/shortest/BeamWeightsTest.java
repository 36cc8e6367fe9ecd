package klondike.engine.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Properties;
import klondike.Move;
import klondike.Position;
import klondike.engine.Engine;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.state.RuleFamily;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeamWeightsTest {
    private final MemoryBudget memory = new MemoryBudget(1L << 28);

    @Test
    void theFileHoldsTheWeightsThatTheTunerFits() {
        assertThat(RuleFamily.read(BeamWeights.FILE).stringPropertyNames())
                .containsExactlyInAnyOrderElementsOf(BeamWeights.NAMES);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theFittedWeightsFindShorterLinesThanZeros(int draw) {
        Properties zeros = new Properties();
        BeamWeights.NAMES.forEach(name -> zeros.setProperty(name, "0"));
        Engine engine = new Engine(memory);
        int shorter = 0;
        int longer = 0;
        for (int seed = 1; seed <= 60; seed++) {
            Position deal = Fixtures.seed(seed, draw);
            List<Move> win =
                    engine.decide(deal, new Budget(20_000, Long.MAX_VALUE)).moves();
            if (!win.isEmpty()) {
                int saving = length(deal, win, new BeamWeights(zeros)) - length(deal, win, BeamWeights.FITTED);
                shorter += saving > 0 ? 1 : 0;
                longer += saving < 0 ? 1 : 0;
            }
        }
        assertThat(shorter).isGreaterThan(longer);
    }

    private int length(Position deal, List<Move> win, BeamWeights weights) {
        Shortener shortener = new Shortener(deal, win, memory, weights);
        shortener.runBeam(20, new Budget(Long.MAX_VALUE, Long.MAX_VALUE));
        return shortener.best().size();
    }
}
