package klondike.fitting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.engine.Engine;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.shortest.BeamWeights;
import klondike.engine.shortest.Shortener;

/**
 * Fits the {@link BeamWeights} from zero, by simultaneous perturbation (SPSA). For each winnable deal it nudges every
 * weight up or down at random, runs a beam search with those nudges and with their opposites, and moves a little
 * towards the weights that found the shorter line.
 *
 * <p>Its arguments are the number of deals, which take draws 1 and 3 in turn, and the folder for {@code beam.weights}.
 */
public final class BeamTuner {
    /** The beam is much narrower than the engine's. That is quicker, and makes the length depend more on the weights. */
    private static final int WIDTH = 40;

    /** A deal that takes more nodes than this to decide is skipped. */
    private static final long MAX_NODES = 20_000;

    private static final double NUDGE = 3;

    /** How far the first deal moves each weight, for each move that it saves. It falls steadily to zero. */
    private static final double LEARNING_RATE = 0.1;

    /** The most moves that one deal counts for, so that the luck of a few deals does not drown the rest. */
    private static final int MAX_SAVING = 4;

    private final MemoryBudget memory = new MemoryBudget(1L << 30);
    private final double[] weights = new double[BeamWeights.NAMES.size()];

    private BeamTuner() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("the arguments are DEALS FOLDER");
        }
        BeamTuner tuner = new BeamTuner();
        tuner.tune(Integer.parseInt(args[0]));
        Files.writeString(Path.of(args[1], BeamWeights.FILE), "# BeamTuner " + args[0] + "\n" + tuner.text());
    }

    private void tune(int count) {
        TrainingDeals deals = new TrainingDeals(List.of(Rules.DRAW_ONE, Rules.DRAW_THREE));
        Engine engine = new Engine(memory);
        Random random = new Random(1);
        for (int done = 0; done < count; done++) {
            Position deal = deals.next();
            int[] signs =
                    random.ints(weights.length, 0, 2).map(bit -> 2 * bit - 1).toArray();
            List<Move> win =
                    engine.decide(deal, new Budget(MAX_NODES, Long.MAX_VALUE)).moves();
            if (win.isEmpty()) {
                continue;
            }
            int down = length(deal, win, nudged(signs, -NUDGE));
            int up = length(deal, win, nudged(signs, NUDGE));
            // A narrow beam often dies out, and leaves the line as it was. The engine's wide one seldom does, so
            // counting those deals would fit weights that are too cautious for it.
            int saving = Math.max(down, up) < win.size() ? down - up : 0;
            double step = Math.max(-MAX_SAVING, Math.min(MAX_SAVING, saving)) * LEARNING_RATE * (count - done) / count;
            for (int i = 0; i < weights.length; i++) {
                weights[i] += step * signs[i];
            }
        }
    }

    private int length(Position deal, List<Move> win, BeamWeights trial) {
        Shortener shortener = new Shortener(deal, win, memory, trial);
        shortener.runBeam(WIDTH, new Budget(Long.MAX_VALUE, Long.MAX_VALUE));
        return shortener.best().size();
    }

    private BeamWeights nudged(int[] signs, double nudge) {
        Properties numbers = new Properties();
        for (int i = 0; i < weights.length; i++) {
            numbers.setProperty(BeamWeights.NAMES.get(i), Long.toString(Math.round(weights[i] + nudge * signs[i])));
        }
        return new BeamWeights(numbers);
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < weights.length; i++) {
            text.append(BeamWeights.NAMES.get(i) + " = " + Math.round(weights[i]) + "\n");
        }
        return text.toString();
    }
}
