package klondike.fitting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.advice.BlindPlayer;
import klondike.engine.blind.WinChance;
import klondike.engine.network.ValueNetwork;
import klondike.engine.state.RuleFamily;

/**
 * Fits the line by which {@link WinChance} corrects the network's log-odds. The blind player plays some deals, and a logistic
 * regression finds the slope and shift that best predict, from each view on the way, whether its game was won.
 *
 * <p>Its arguments are a {@link RuleFamily}'s name, the number of deals, and the folder for {@code NAME.chance}.
 */
public final class ChanceFitter {
    /** Far less than the default, which wins only a little more often and takes several times as long. */
    private static final int EFFORT = 48;

    private static final int STEPS = 2000;
    private static final double STEP_SIZE = 0.5;

    /** A view from a game. */
    private record Example(double ratedLogOdds, boolean won) {}

    private ChanceFitter() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            throw new IllegalArgumentException("the arguments are NAME DEALS FOLDER");
        }
        TrainingDeals deals = TrainingDeals.of(TrainingDeals.family(args[0]));
        List<Example> examples = new ArrayList<>();
        for (int i = Integer.parseInt(args[1]); i > 0; i--) {
            play(Game.of(deals.next()), examples);
        }
        Files.writeString(
                Path.of(args[2], args[0] + ".chance"),
                "# ChanceFitter " + args[0] + " " + args[1] + "\n" + fit(examples));
    }

    private static void play(Game start, List<Example> examples) {
        BlindPlayer player = new BlindPlayer().withEffort(EFFORT);
        List<Double> ratings = new ArrayList<>();
        Game game = start;
        while (true) {
            PlayerView view = PlayerView.knownIn(game);
            List<Move> line = player.choose(view);
            if (line.isEmpty()) {
                break;
            }
            game = game.play(line);
            // With fewer unseen cards, a hint's chance comes from the solver.
            if (view.unseen().size() > 1) {
                ratings.add(new WinChance(view).ratedLogOdds());
            }
        }
        for (double rating : ratings) {
            examples.add(new Example(rating, game.position().isWon()));
        }
    }

    /** Gradient descent, from the line that changes nothing. */
    private static String fit(List<Example> examples) {
        double slope = 1;
        double shift = 0;
        for (int step = 0; step < STEPS; step++) {
            double slopeGradient = 0;
            double shiftGradient = 0;
            for (Example example : examples) {
                double error = (example.won ? 1 : 0) - ValueNetwork.chance(shift + slope * example.ratedLogOdds);
                slopeGradient += error * example.ratedLogOdds;
                shiftGradient += error;
            }
            slope += STEP_SIZE * slopeGradient / examples.size();
            shift += STEP_SIZE * shiftGradient / examples.size();
        }
        return String.format(Locale.ROOT, "slope = %.2f\nshift = %.2f\n", slope, shift);
    }
}
