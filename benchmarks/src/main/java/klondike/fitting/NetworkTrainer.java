package klondike.fitting;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import klondike.Position;
import klondike.engine.blind.BlindGame;
import klondike.engine.blind.Choices;
import klondike.engine.blind.Evaluator;
import klondike.engine.network.Aim;
import klondike.engine.network.ValueNetwork;

/**
 * Trains one of the blind player's networks from nothing, by temporal-difference learning, TD(lambda). The network plays
 * deal after deal, each time making the move whose afterstate it rates highest. Then each of its estimates is moved towards
 * the estimates that followed, and in the end towards the result.
 *
 * <p>Each deal is played for one {@link Aim}, but teaches both. Wins are rare under some rules, and the cards home then tell
 * the hidden units more than the win does.
 *
 * <p>Its arguments are a {@link RuleFamily}'s name, the hidden units, the number of deals, and the folder for {@code NAME.network}.
 *
 * <p>It learns from single moves, since training on the plans of a beam search makes the player no stronger.
 */
public final class NetworkTrainer {
    /** The size of the first steps. It falls steadily to zero. */
    private static final float LEARNING_RATE = 0.005f;

    /** The share of a later estimate's error that is passed back to the one before. */
    private static final double LAMBDA = 0.45;

    /** The share of moves that are made at random, so that the network also learns what is wrong with them. */
    private static final double EXPLORATION = 0.03;

    /** The games are played by the rounded weights, which are made afresh after so many deals. */
    private static final int DEALS_PER_ROUNDING = 400;

    /** Every talon card is unseen. */
    private static final int WHOLE_STOCK = (1 << 24) - 1;

    private static final Aim[] AIMS = Aim.values();

    /** One move of a game. Its arrays are by aim. */
    private static final class Step {
        /** The network's inputs for its afterstate. */
        int[] cases = {};

        /** The worth of that afterstate. */
        final double[] worth = new double[AIMS.length];

        /** The part of that worth which the network need not estimate. */
        final double[] banked = new double[AIMS.length];

        /** The worth of the best that the player could do next, once the cards that it turns had been seen. */
        final double[] bestNext = new double[AIMS.length];
    }

    private final Random random = new Random(1);
    private final LearningNetwork learner;
    private final BlindGame game = new BlindGame();
    private final Choices[] choices = {new Choices(), new Choices()};
    private final Evaluator[] evaluators = new Evaluator[AIMS.length];
    private ValueNetwork network;

    private NetworkTrainer(int units) {
        learner = new LearningNetwork(units, random);
        network = learner.rounded();
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 4) {
            throw new IllegalArgumentException("the arguments are NAME UNITS DEALS FOLDER");
        }
        NetworkTrainer trainer = new NetworkTrainer(Integer.parseInt(args[1]));
        trainer.train(TrainingDeals.varied(TrainingDeals.family(args[0])), Integer.parseInt(args[2]));
        try (DataOutputStream file =
                new DataOutputStream(Files.newOutputStream(Path.of(args[3], args[0] + ".network")))) {
            trainer.learner.write(file, "# NetworkTrainer " + String.join(" ", Arrays.copyOf(args, 3)));
        }
    }

    private void train(TrainingDeals deals, int count) {
        int rounds = count / DEALS_PER_ROUNDING;
        int reportEvery = Math.max(1, rounds / 10);
        double wins = 0;
        for (int round = 1; round <= rounds; round++) {
            network = learner.rounded();
            Arrays.setAll(evaluators, aim -> new Evaluator(game, network, AIMS[aim]));
            for (int i = 0; i < DEALS_PER_ROUNDING; i++) {
                List<Step> steps = play(deals.next(), i % 3 == 0 ? Aim.CARDS_HOME : Aim.WIN);
                wins += steps.isEmpty() ? 0 : steps.get(steps.size() - 1).bestNext[Aim.WIN.ordinal()];
                learn(steps, LEARNING_RATE * (rounds - round + 1) / rounds);
            }
            if (round % reportEvery == 0) {
                System.out.printf(
                        "%d deals: %.2f%% won%n",
                        round * DEALS_PER_ROUNDING, 100 * wins / reportEvery / DEALS_PER_ROUNDING);
                wins = 0;
            }
        }
    }

    /** Plays a deal until no move is left, even where it would pay to stop. */
    private List<Step> play(Position deal, Aim aim) {
        List<Step> steps = new ArrayList<>();
        game.load(deal, deal.rules().passes().isPresent() ? WHOLE_STOCK : 0);
        game.begin(choices[0]);
        Step last = new Step();
        for (int turn = 0; ; turn ^= 1) {
            List<Step> options = rate(choices[turn], last);
            if (options.isEmpty()) {
                return steps;
            }
            last = random.nextDouble() < EXPLORATION
                    ? options.get(random.nextInt(options.size()))
                    : Collections.max(options, Comparator.comparingDouble(step -> step.worth[aim.ordinal()]));
            steps.add(last);

            game.advance(choices[turn].get(options.indexOf(last)), choices[turn ^ 1]);
        }
    }

    /** Makes a step for each choice, and tells the step that led to them what the best is worth. */
    private List<Step> rate(Choices next, Step last) {
        List<Step> options = new ArrayList<>();
        Arrays.setAll(last.bestNext, aim -> evaluators[aim].worthOfStopping(next));
        for (int i = 0; i < next.size(); i++) {
            Step step = new Step();
            var cases = evaluators[0].inputs(next.get(i));
            step.cases = cases.toIntArray();
            long[] sums = network.sums(cases);
            for (int aim = 0; aim < AIMS.length; aim++) {
                step.worth[aim] = evaluators[aim].worth(next.get(i), sums);
                step.banked[aim] = evaluators[aim].banked(next.get(i));
                last.bestNext[aim] = Math.max(last.bestNext[aim], step.worth[aim]);
            }
            options.add(step);
        }
        return options;
    }

    /**
     * A step's target is the best worth that followed it, corrected by the error in the next step's worth. The correction holds
     * even where that step was not the best, because it was random or was made for the other aim.
     */
    private void learn(List<Step> steps, float rate) {
        double[] errors = new double[AIMS.length];
        double[] outputs = new double[AIMS.length];
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            for (int aim = 0; aim < AIMS.length; aim++) {
                double target = step.bestNext[aim] + LAMBDA * errors[aim];

                double banked = step.banked[aim];
                errors[aim] = target - step.worth[aim];
                outputs[aim] = banked == 1 ? 1 : Math.max(0, Math.min(1, (target - banked) / (1 - banked)));
            }
            learner.learn(step.cases, outputs, rate);
        }
    }
}
