package klondike.fitting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.engine.moves.Features;
import klondike.engine.moves.Weights;
import klondike.engine.state.CaseTable;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RuleFamily;

/**
 * Fits the weights of the move order from zero, with the Adam optimiser. Its arguments are a name, the number of deals,
 * and the folder for {@code NAME.weights}. The name is a {@link RuleFamily}'s, {@code blind} or {@code blind-limited}.
 *
 * <p>The solver's weights favour the move that won over the one that was tried first and lost, by what the mistake
 * cost. The blind weights come from policy gradient on games with no undo, and see no face-down card.
 */
public final class WeightTrainer {
    private static final int DEALS_PER_STEP = 100;

    /** About the most that a weight moves in the first step, in log-odds. It falls steadily to zero. */
    private static final double LEARNING_RATE = 0.05;

    /** The pull of each weight towards zero, which keeps those of rare cases small. */
    private static final double DECAY = 1;

    // How much of the gradient's running mean, and of its running mean square, each step keeps.
    private static final double MEAN_KEPT = 0.8;
    private static final double SQUARE_KEPT = 0.99;

    private final double[] logOdds = new double[Features.cases()];
    private final double[] mean = new double[logOdds.length];
    private final double[] square = new double[logOdds.length];

    /** The weights as the engine reads them. */
    private final int[] rounded = new int[logOdds.length];

    private WeightTrainer() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("the arguments are NAME DEALS FOLDER");
        }
        WeightTrainer trainer = new WeightTrainer();
        trainer.train(args[0], Integer.parseInt(args[1]) / DEALS_PER_STEP);
        Files.writeString(
                Path.of(args[2], args[0] + ".weights"),
                "# WeightTrainer " + args[0] + " " + args[1] + "\n" + trainer.text());
    }

    private void train(String name, int steps) {
        Rules one = Rules.DRAW_ONE;
        Rules three = Rules.DRAW_THREE;
        Weights blind = new Weights(rounded, true);
        switch (name) {
            case "blind" -> train(new PlayoutLesson(blind), new TrainingDeals(List.of(three, three, one)), steps);
            case "blind-limited" ->
                train(
                        new PlayoutLesson(blind),
                        new TrainingDeals(List.of(
                                three.withPasses(3), one.withPasses(1), one.withPasses(3), three.withPasses(2))),
                        steps);
            default -> {
                RuleFamily family = TrainingDeals.family(name);
                train(
                        new BlunderLesson(new Weights(rounded, false), relaxedGames(family)),
                        TrainingDeals.of(family),
                        steps);
            }
        }
    }

    /** A few typical relaxed games. They are not read from the schedule, so that tuning it leaves the weights as they are. */
    private static List<Relaxation> relaxedGames(RuleFamily family) {
        Stream<String> games = switch (family) {
            case DRAW_ONE -> Stream.of("prefix 0", "reserve 9-13", "reserve 6-10", "reserve 3-7");
            case DRAW_MORE ->
                Stream.of("prefix 0", "prefix 3", "prefix 3 reserve 8-13", "prefix 3 reserve 5-10", "prefix 10");
            case DRAW_ONE_ONE_PASS, DRAW_ONE_FEW_PASSES ->
                Stream.of("prefix 24 band 8-13 limited", "prefix 24 band 4-9 limited", "prefix 24 band 1-6 limited");
            case DRAW_MORE_ONE_PASS, DRAW_MORE_FEW_PASSES ->
                Stream.of("prefix 6 limited", "prefix 12 limited", "prefix 18 limited");
        };
        return games.map(Relaxation::parse).toList();
    }

    private void train(Lesson lesson, TrainingDeals deals, int steps) {
        int reportEvery = Math.max(1, steps / 4);
        double won = 0;
        for (int step = 1; step <= steps; step++) {
            double[] gradient = new double[logOdds.length];
            for (int i = 0; i < DEALS_PER_STEP; i++) {
                won += lesson.learn(deals.next(), gradient);
            }
            climb(gradient, step, LEARNING_RATE * (steps - step + 1) / steps);
            if (step % reportEvery == 0) {
                System.out.printf(
                        "%d deals: %.1f%% of tries won%n",
                        step * DEALS_PER_STEP, 100 * won / reportEvery / DEALS_PER_STEP);
                won = 0;
            }
        }
    }

    private void climb(double[] gradient, int step, double rate) {
        double warmUp = 1 - StrictMath.pow(SQUARE_KEPT, step);
        for (int i = 0; i < logOdds.length; i++) {
            double slope = gradient[i] - DECAY * logOdds[i];
            mean[i] = MEAN_KEPT * mean[i] + (1 - MEAN_KEPT) * slope;
            square[i] = SQUARE_KEPT * square[i] + (1 - SQUARE_KEPT) * slope * slope;
            logOdds[i] += square[i] == 0 ? 0 : rate * mean[i] / Math.sqrt(square[i] / warmUp);
            rounded[i] = (int) Math.round(Weights.SCALE * logOdds[i]);
        }
    }

    /** A line for each feature that has any weight. */
    private String text() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, CaseTable> feature : Features.all().entrySet()) {
            int[] table = Arrays.copyOfRange(
                    rounded, feature.getValue().first(), feature.getValue().end());
            if (Arrays.stream(table).anyMatch(weight -> weight != 0)) {
                text.append(Arrays.stream(table)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ", feature.getKey() + " = ", "\n")));
            }
        }
        return text.toString();
    }
}
