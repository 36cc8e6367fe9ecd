package klondike.engine.blind;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import klondike.engine.network.Aim;
import klondike.engine.network.NetworkInputs;
import klondike.engine.network.ValueNetwork;

/**
 * Says what an afterstate is <i>worth</i>, from 0 to 1, by a {@link ValueNetwork}. To a player who is out to win, that is
 * the chance of it. To one who is paid for each card home, it is the share of the pack that will end there.
 */
public final class Evaluator {
    private final BlindGame game;
    private final NetworkInputs inputs;
    private final ValueNetwork network;
    private final Aim aim;
    private double bestWorth;

    public Evaluator(BlindGame game, ValueNetwork network, Aim aim) {
        this.game = game;
        this.inputs = new NetworkInputs(game.layout, game.talon);
        this.network = network;
        this.aim = aim;
    }

    /** An evaluator with the network that was trained for the rules of a loaded game. */
    public static Evaluator trained(BlindGame game) {
        return new Evaluator(game, ValueNetwork.trained(game.family()), game.aim());
    }

    /** What the network is told of an afterstate, in a list that the next call overwrites. */
    public IntArrayList inputs(Afterstate after) {
        return inputs.of(after.state, after.turningDepth);
    }

    /** The worth of an afterstate if nothing more comes of it. */
    public double banked(Afterstate after) {
        return aim.worthOfLoss(Long.bitCount(after.state.home));
    }

    /** The worth of an afterstate, which is 1 only for a win. */
    double worth(Afterstate after) {
        return worth(after, network.sums(inputs(after)));
    }

    /** The same, from the network's sums for its inputs. */
    public double worth(Afterstate after, long[] sums) {
        if (game.maker.isWon(after.state)) {
            return 1;
        }
        double banked = banked(after);
        return banked + (1 - banked) * network.estimate(sums, aim);
    }

    /** The worth of making none of some choices. */
    public double worthOfStopping(Choices choices) {
        if (game.isWon(choices)) {
            return 1;
        }
        return aim == Aim.WIN ? 0 : aim.worthOfLoss(game.cardsHomeOnStopping(choices.node));
    }

    /** The index of the choice that is worth most, or -1 if none is worth more than stopping. See {@link #bestWorth}. */
    public int best(Choices choices) {
        int best = -1;
        bestWorth = worthOfStopping(choices);
        for (int i = 0; i < choices.size(); i++) {
            double worth = worth(choices.get(i));
            if (worth > bestWorth) {
                bestWorth = worth;
                best = i;
            }
        }
        return best;
    }

    /** The worth of what {@link #best} last chose. */
    public double bestWorth() {
        return bestWorth;
    }
}
