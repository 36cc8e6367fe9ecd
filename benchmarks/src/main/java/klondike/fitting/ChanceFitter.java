package klondike.fitting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.advice.BlindPlayer;
import klondike.engine.blind.ChanceCurve;
import klondike.engine.blind.Luck;
import klondike.engine.blind.WinChance;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.exact.Certainty;
import klondike.engine.portable.PortableMath;
import klondike.engine.state.Situation;

/**
 * Fits the {@link ChanceCurve}s of one family of rules. The blind player plays some deals, and a logistic regression finds the
 * weights that best predict, from views on the way, whether the game was won. The {@link Luck} that followed a
 * view is taken out of that result, so that fewer games will do.
 *
 * <p>Its arguments are a {@link RuleFamily}'s name, the number of deals, and the folder for {@code NAME.chance}.
 */
public final class ChanceFitter {
    private static final int SAMPLES = 96;

    /** The views of one game say much the same, so only one in this many is rated. */
    private static final int STRIDE = 5;

    private static final int STEPS = 20_000;
    private static final double STEP_SIZE = 0.2;

    /** Pulls the weights towards a curve that changes nothing, as strongly as this many views. It steadies a curve that has few. */
    private static final double PRIOR = 3;

    @SuppressWarnings("ArrayRecordComponent")
    private record Example(double[] terms, double result) {}

    private ChanceFitter() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("the arguments are NAME DEALS FOLDER");
        }
        TrainingDeals deals = TrainingDeals.of(TrainingDeals.family(args[0]));
        Map<String, List<Example>> curves =
                new TreeMap<>(Map.of("stock_seen", new ArrayList<>(), "stock_unseen", new ArrayList<>()));
        for (int i = Integer.parseInt(args[1]); i > 0; i--) {
            play(Game.of(deals.next()), i, curves);
        }
        StringBuilder file = new StringBuilder("# ChanceFitter " + args[0] + " " + args[1] + "\n");
        curves.forEach((name, examples) -> file.append(name + " = " + fit(examples) + "\n"));
        Files.writeString(Path.of(args[2], args[0] + ".chance"), file);
    }

    private static void play(Game start, int phase, Map<String, List<Example>> curves) {
        BlindPlayer player = new BlindPlayer();
        List<Game> stages = new ArrayList<>();
        Game game = start;
        List<Move> line = player.choose(PlayerView.seenIn(game));
        while (!line.isEmpty()) {
            stages.add(game);
            game = game.play(line);
            line = player.choose(PlayerView.seenIn(game));
        }
        double[] luck = new Luck().stillToCome(game);
        for (int i = 0; i < stages.size(); i++) {
            Situation situation = Situation.of(PlayerView.seenIn(stages.get(i)));
            // The opening is always rated, since with unlimited passes few other views have an unseen stock.
            if ((i == 0 || (i + phase) % STRIDE == 0) && !isExact(situation)) {
                WinChance estimate =
                        WinChance.of(situation, player.effort(), new Budget(Long.MAX_VALUE, Long.MAX_VALUE), 0);
                curves.get(estimate.curveName())
                        .add(new Example(
                                estimate.termsAfter(SAMPLES),
                                Luck.result(game) - luck[stages.get(i).moveCount()]));
            }
        }
    }

    /** Whether a hint would most likely have an exact chance here, and need no curve. */
    private static boolean isExact(Situation situation) {
        return Long.bitCount(situation.unknown()) <= 6
                || Certainty.of(situation, new Budget(4000, Long.MAX_VALUE), new MemoryBudget(Long.MAX_VALUE))
                        .isPresent();
    }

    /** Gradient descent. */
    private static String fit(List<Example> examples) {
        double[] plain = {0, 1, 0, 0};
        double[] weights = plain.clone();
        for (int step = 0; step < STEPS; step++) {
            double[] gradient = new double[weights.length];
            Arrays.setAll(gradient, i -> PRIOR * (plain[i] - weights[i]));
            for (Example example : examples) {
                double logOdds = 0;
                for (int i = 0; i < weights.length; i++) {
                    logOdds += weights[i] * example.terms[i];
                }
                double error = example.result - PortableMath.chance(logOdds);
                for (int i = 0; i < weights.length; i++) {
                    gradient[i] += error * example.terms[i];
                }
            }
            Arrays.setAll(weights, i -> weights[i] + STEP_SIZE * gradient[i] / (examples.size() + PRIOR));
        }
        return Arrays.stream(weights)
                .mapToObj(weight -> Long.toString(Math.round(weight * ChanceCurve.SCALE)))
                .collect(Collectors.joining(" "));
    }
}
