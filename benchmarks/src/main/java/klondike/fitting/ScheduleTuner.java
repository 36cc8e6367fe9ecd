package klondike.fitting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.Random;
import klondike.Position;
import klondike.engine.Engine;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.search.Schedule;
import klondike.engine.state.RuleFamily;

/**
 * Tunes all the numbers of a schedule at once, by simultaneous perturbation (SPSA). For each deal it nudges every number
 * up or down at random, solves the deal with those nudges and with their opposites, and moves a little towards the
 * cheaper of the two. One deal says next to nothing, but all numbers learn from every deal, which makes this far
 * quicker than trying one change at a time.
 *
 * <p>Its arguments are a {@link RuleFamily}'s name, the number of deals, and the folder for {@code NAME.schedule}. It
 * starts from the resource {@code NAME.start}, which also fixes how many games there are.
 */
public final class ScheduleTuner {
    private static final long MAX_NODES = 300_000;

    /** A deal's cost is its nodes to this power. With 1, the luck of a few hard deals would drown everything else. */
    private static final double COST_POWER = 0.8;

    /**
     * How far the numbers can travel in a run, in nudges, is about this times the share of the cost that one nudge
     * saves. A short run gets less, so that chance alone moves them no further than in a long one.
     */
    private static final double GAIN_PER_ROOT_OF_DEALS = 0.3;

    /** The most that one deal counts for, as a multiple of the mean cost. */
    private static final double MAX_DIFFERENCE = 20;

    private final RuleFamily family;
    private final TunedNumbers numbers;
    private final Engine engine;
    private Schedule trial;

    private ScheduleTuner(RuleFamily family) throws IOException {
        this.family = family;
        numbers = new TunedNumbers(family.fileName + ".start");
        trial = Schedule.parse(numbers.nudged(new int[numbers.size()], 0));
        engine = new Engine(new MemoryBudget(1L << 30), 1024, anyFamily -> trial);
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("the arguments are NAME DEALS FOLDER");
        }
        ScheduleTuner tuner = new ScheduleTuner(TrainingDeals.family(args[0]));
        tuner.tune(Integer.parseInt(args[1]));
        Files.writeString(
                Path.of(args[2], args[0] + ".schedule"),
                "# ScheduleTuner " + args[0] + " " + args[1] + "\n" + tuner.numbers.text());
    }

    private void tune(int count) {
        TrainingDeals deals = TrainingDeals.of(family);
        Random random = new Random(1);
        double totalCost = 0;
        for (int done = 1; done <= count; done++) {
            Position deal = deals.next();
            int[] signs = numbers.randomSigns(random);
            double up = cost(deal, numbers.nudged(signs, 1));
            double down = cost(deal, numbers.nudged(signs, -1));
            totalCost += (up + down) / 2;
            double saving = Math.max(-MAX_DIFFERENCE, Math.min(MAX_DIFFERENCE, (down - up) / (totalCost / done)));
            double fading = 2.0 * (count - done + 1) / count;
            numbers.move(signs, saving * fading * GAIN_PER_ROOT_OF_DEALS / Math.sqrt(count));
        }
    }

    private double cost(Position deal, Properties schedule) {
        trial = Schedule.parse(schedule);
        Budget budget = new Budget(MAX_NODES, Long.MAX_VALUE);
        engine.decide(deal, budget);
        return StrictMath.pow(budget.nodes() + 1.0, COST_POWER);
    }
}
