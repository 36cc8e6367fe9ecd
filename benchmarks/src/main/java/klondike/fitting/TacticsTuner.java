package klondike.fitting;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.BlindPlayer;
import klondike.advice.Referee;
import klondike.engine.blind.BlindSearch;
import klondike.engine.blind.Luck;
import klondike.engine.blind.Tactics;
import klondike.engine.budget.Budget;
import klondike.engine.state.Situation;

/**
 * Tunes the blind player's {@link Tactics} by simultaneous perturbation, as {@link ScheduleTuner} tunes a schedule. Each deal
 * is played with opposite nudges, and the {@link Luck} is taken out of both results. Time has a price, or every size would grow
 * without end. It is read from the clock, so two runs differ a little.
 *
 * <p>Its arguments are {@code blind}, {@code blind-draw1} or {@code blind-limited}, the number of deals, the effort, and the
 * folder for {@code NAME.tactics}. It starts from the resource {@code NAME.start}.
 */
public final class TacticsTuner {
    /** The share of games that twice the time must win to be worth it. More effort would gain about this much. */
    private static final double PRICE_OF_DOUBLING = 0.005;

    /** With this gain, chance alone moves a number by about a third of a nudge in a run. */
    private static final double GAIN_PER_ROOT_OF_DEALS = 1.2;

    /** A share of the pack varies less than a win does, so it is scaled up to count as much. */
    private static final double CARDS_HOME_WEIGHT = 2;

    private final Luck luck = new Luck();
    private final int effort;
    private double totalNanos;
    private int games;

    private TacticsTuner(int effort) {
        this.effort = effort;
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 4) {
            throw new IllegalArgumentException("the arguments are NAME DEALS EFFORT FOLDER");
        }
        TunedNumbers numbers = new TunedNumbers(args[0] + ".start");
        TrainingDeals deals = new TrainingDeals(
                switch (args[0]) {
                    case "blind" -> List.of(Rules.DRAW_THREE, Rules.DRAW_THREE, Rules.DRAW_ONE);
                    case "blind-draw1" -> List.of(Rules.DRAW_ONE);
                    default ->
                        List.of(
                                Rules.DRAW_THREE.withPasses(3),
                                Rules.DRAW_ONE.withPasses(1).withScoring(Scoring.VEGAS));
                });
        new TacticsTuner(Integer.parseInt(args[2])).tune(numbers, deals, Integer.parseInt(args[1]));
        Files.writeString(
                Path.of(args[3], args[0] + ".tactics"),
                "# TacticsTuner " + String.join(" ", Arrays.copyOf(args, 3)) + "\n" + numbers.text());
    }

    private void tune(TunedNumbers numbers, TrainingDeals deals, int count) {
        Random random = new Random(1);
        for (int done = 0; done < count; done++) {
            Position deal = deals.next();
            int[] signs = numbers.randomSigns(random);
            double gain = merit(deal, Tactics.parse(numbers.nudged(signs, 1)))
                    - merit(deal, Tactics.parse(numbers.nudged(signs, -1)));
            double fading = 2.0 * (count - done) / count;
            numbers.move(signs, gain * fading * GAIN_PER_ROOT_OF_DEALS / Math.sqrt(count));
        }
    }

    /** The result of one game, less its luck and the price of its time. */
    private double merit(Position deal, Tactics tactics) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Game game = new Referee().play(view -> choose(view, tactics), deal).game();
        long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        totalNanos += (double) nanos;
        double weight = deal.rules().scoring() == Scoring.VEGAS ? CARDS_HOME_WEIGHT : 1;
        return weight * (Luck.result(game) - luck.of(game))
                - PRICE_OF_DOUBLING / Math.log(2) * nanos / (totalNanos / ++games);
    }

    /** The endgame is exact, and has no tactics. */
    private List<Move> choose(PlayerView view, Tactics tactics) {
        return view.unseen().size() <= 1
                ? new BlindPlayer().choose(view)
                : new BlindSearch(Situation.of(view), new Budget(Long.MAX_VALUE, Long.MAX_VALUE), tactics)
                        .choose(effort);
    }
}
