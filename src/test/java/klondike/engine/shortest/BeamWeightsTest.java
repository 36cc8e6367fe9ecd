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

class BeamWeightsTest {
    private final MemoryBudget memory = new MemoryBudget(1L << 28);

    @Test
    void theFileHoldsTheWeightsThatTheTunerFits() {
        assertThat(RuleFamily.read(BeamWeights.FILE).stringPropertyNames())
                .containsExactlyInAnyOrderElementsOf(BeamWeights.NAMES);
    }

    /** The deals take draws 1 and 3 in turn, as the tuner's do. Nearly all of the gain is at draw 3. */
    @Test
    void theFittedWeightsFindShorterLinesThanZeros() {
        Properties zeros = new Properties();
        BeamWeights.NAMES.forEach(name -> zeros.setProperty(name, "0"));
        Engine engine = new Engine(memory);
        int shorter = 0;
        int longer = 0;
        for (int seed = 1; seed <= 120; seed++) {
            Position deal = Fixtures.seed(seed, seed % 2 == 0 ? 1 : 3);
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
