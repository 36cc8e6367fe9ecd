package klondike.engine.blind;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import klondike.Card;
import klondike.PlayerView;
import klondike.engine.network.ValueNetwork;
import klondike.engine.portable.PortableMath;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.RuleFamily;

/**
 * Estimates how often the blind player wins from a view. The {@link Planner}'s rating of the best plan is a start, but the
 * network has learned it from its own play, and the player is stronger than that. So the log-odds of the rating go through a
 * straight line, which a program in {@code benchmarks/} has fitted to the player's games.
 */
public final class WinChance {
    /** The deals of the unseen cards that are rated, where cards will be seen before the next real choice. */
    private static final int SAMPLES = 12;

    /** A rating counts as at least this far from 0 and from 1. */
    private static final double MARGIN = 1e-4;

    private final BlindGame game = new BlindGame();
    private final double rating;
    private final boolean stuck;

    /** Rates a view. */
    public WinChance(PlayerView view) {
        // With unlimited passes the player will look through the stock, so each sample counts it as seen.
        int unseenPlaces = view.rules().passes().isPresent() ? BlindGame.unseenPlaces(view) : 0;
        List<Card> unseen = new ArrayList<>(view.unseen());
        SeededRandom random = new SeededRandom(view.toString().hashCode());
        game.load(view.arrange(unseen), unseenPlaces);
        Evaluator evaluator = Evaluator.trained(game, false);
        Planner planner = new Planner(game, evaluator);
        Choices choices = new Choices();
        double sum = 0;
        int samples = 0;
        do {
            random.shuffle(unseen);
            game.load(view.arrange(unseen), unseenPlaces);
            game.begin(choices);
            List<Plan> plans = planner.plans(choices);
            sum += plans.isEmpty()
                    ? evaluator.worthOfStopping(choices)
                    : plans.get(0).worth();
        } while (++samples < SAMPLES && Long.bitCount(choices.node.entry.down) < unseen.size());
        rating = sum / samples;
        stuck = samples == 1 && choices.size() == 0 && !game.isWon(choices);
    }

    /** The log-odds of the planner's rating, before they are corrected. */
    public double ratedLogOdds() {
        return PortableMath.log((rating + MARGIN) / (1 - rating + MARGIN));
    }

    /** The estimate. It is 0 only if no move makes progress, and is never quite 1. */
    public double chance() {
        if (stuck) {
            return 0;
        }
        Properties line = RuleFamily.read(game.family().fileName + ".chance");
        return ValueNetwork.chance(Double.parseDouble(line.getProperty("shift"))
                + Double.parseDouble(line.getProperty("slope")) * ratedLogOdds());
    }
}
