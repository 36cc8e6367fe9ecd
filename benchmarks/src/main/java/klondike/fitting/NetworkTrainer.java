package klondike.fitting;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import klondike.Position;
import klondike.engine.blind.Afterstate;
import klondike.engine.blind.BlindGame;
import klondike.engine.blind.Choices;
import klondike.engine.blind.Evaluator;
import klondike.engine.state.RuleFamily;

/**
 * Trains one of the blind player's networks from nothing, by temporal-difference learning, TD(lambda). The network plays
 * deal after deal, each time making the move whose afterstate it rates highest. Then each of its estimates is moved towards
 * the estimates that followed, and in the end towards the result.
 *
 * <p>Its arguments are a name, the number of deals, and the folder for {@code NAME.network}. The name is a {@link
 * RuleFamily}'s, with {@code -vegas} after it to play for cards home.
 */
public final class NetworkTrainer {
    private static final String VEGAS = "-vegas";

    /** The size of the first steps. It falls steadily to zero. */
    private static final float LEARNING_RATE = 0.006f;

    /** The share of a target that comes from later than the very next estimate. */
    private static final double LAMBDA = 0.45;

    /** The share of moves that are made at random, so that the network also learns what is wrong with them. */
    private static final double EXPLORATION = 0.03;

    /** The games are played by the rounded weights, which are made afresh after so many deals. */
    private static final int DEALS_PER_ROUNDING = 200;

    /** Every talon card is unseen. */
    private static final int WHOLE_STOCK = (1 << 24) - 1;

    /**
     * One move of a game.
     *
     * @param cases the network's inputs for its afterstate
     * @param banked the part of that afterstate's worth that the network need not estimate
     * @param bestWorth the worth of the best move, which is this one unless it was random
     */
    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    private record Step(int[] cases, double banked, double bestWorth, boolean random) {}

    private final Random random = new Random(1);
    private final LearningNetwork network = new LearningNetwork(random);
    private final BlindGame game = new BlindGame();
    private final Choices[] choices = {new Choices(), new Choices()};

    private NetworkTrainer() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("the arguments are NAME DEALS FOLDER");
        }
        NetworkTrainer trainer = new NetworkTrainer();
        RuleFamily family = TrainingDeals.family(args[0].replace(VEGAS, ""));
        trainer.train(TrainingDeals.varied(family), Integer.parseInt(args[1]), args[0].endsWith(VEGAS));
        try (DataOutputStream file =
                new DataOutputStream(Files.newOutputStream(Path.of(args[2], args[0] + ".network")))) {
            trainer.network.write(file, "# NetworkTrainer " + args[0] + " " + args[1]);
        }
    }

    private void train(TrainingDeals deals, int count, boolean forCardsHome) {
        int rounds = count / DEALS_PER_ROUNDING;
        int reportEvery = Math.max(1, rounds / 4);
        double total = 0;
        for (int round = 1; round <= rounds; round++) {
            Evaluator evaluator = new Evaluator(game, network.rounded(), forCardsHome);
            for (int i = 0; i < DEALS_PER_ROUNDING; i++) {
                List<Step> steps = play(deals.next(), evaluator);
                total += evaluator.bestWorth();
                learn(steps, evaluator.bestWorth(), LEARNING_RATE * (rounds - round + 1) / rounds);
            }
            if (round % reportEvery == 0) {
                System.out.printf(
                        "%d deals: a mean result of %.4f%n",
                        round * DEALS_PER_ROUNDING, total / reportEvery / DEALS_PER_ROUNDING);
                total = 0;
            }
        }
    }

    /** Plays a deal to its end. The evaluator's last best worth is then the result. */
    private List<Step> play(Position deal, Evaluator evaluator) {
        List<Step> steps = new ArrayList<>();
        game.load(deal, deal.rules().passes().isPresent() ? WHOLE_STOCK : 0);
        game.begin(choices[0]);
        for (int turn = 0, best; (best = evaluator.best(choices[turn])) >= 0; turn ^= 1) {
            boolean explores = random.nextDouble() < EXPLORATION;
            Afterstate chosen = choices[turn].get(explores ? random.nextInt(choices[turn].size()) : best);
            int[] cases = evaluator.inputs(chosen).toIntArray();
            steps.add(new Step(cases, evaluator.banked(chosen), evaluator.bestWorth(), explores));
            game.advance(chosen, choices[turn ^ 1]);
        }
        return steps;
    }

    private void learn(List<Step> steps, double result, float rate) {
        double target = result;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            if (step.banked < 1) {
                network.learn(step.cases, Math.max(0, (target - step.banked) / (1 - step.banked)), rate);
            }
            // What followed a random move says nothing about the moves before it.
            target = step.random ? step.bestWorth : LAMBDA * target + (1 - LAMBDA) * step.bestWorth;
        }
    }
}
