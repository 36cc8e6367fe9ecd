package klondike.engine.blind;

import klondike.engine.state.CardBits;
import klondike.engine.state.RuleFamily;
import klondike.engine.state.State;

/**
 * Says what an afterstate comes to on one <i>sample</i>, which is a deal of the unseen cards. It has two ways to play on.
 *
 * <ul>
 *   <li>A {@link Playout} sees furthest, but it peeks, and it plans with the order of the talon. So it can serve only once
 *       all of that has been seen.
 *   <li>In a <i>look ahead</i> the network plays for a few turns of a card, and rates the result. It never peeks, but it misses
 *       much of what the order of the talon allows.
 * </ul>
 *
 * <p>At draw 1 with unlimited passes that order does not matter. The two are then about equally good and err in different ways,
 * so both are asked.
 *
 * <p>At draw 3, a second beam search after each possible card gains less than playouts do in the same time, and adds
 * nothing to them. With three passes, a wider beam, playouts that the network steers, or a look ahead beside each
 * playout gain nothing.
 */
final class SampleJudge {
    private final BlindGame game;
    private final Tactics tactics;
    final Evaluator evaluator;
    private final Playout playout;

    // Scratch space, which spares each sample an allocation.
    private final Choices later = new Choices();
    private final State state = new State();

    /** Makes a judge for a loaded game. */
    SampleJudge(BlindGame game, Tactics tactics) {
        this.game = game;
        this.tactics = tactics;
        evaluator = Evaluator.trained(game);
        playout = new Playout(game, tactics.peekWorth());
    }

    boolean looksAhead() {
        return !game.isTalonSeen() || tactics.lookAheadWeight() > 0;
    }

    /**
     * The worth of an afterstate on the game's current deal, from 0 to 1.
     *
     * @param turnsMade how many of a look ahead's turns of a card were made before this afterstate
     * @param nodes the size of a playout
     */
    double worth(Afterstate after, int turnsMade, int nodes) {
        if (!game.isTalonSeen()) {
            return lookAhead(after, turnsMade);
        }
        game.show(after, state);
        double played = playout.value(state, nodes);
        double weight = tactics.lookAheadWeight();
        return weight == 0 ? played : (played + weight * lookAhead(after, turnsMade)) / (1 + weight);
    }

    /**
     * The same for an estimate of the chance, where a playout is averaged with the network's rating of the very next choice. The
     * mean of the two is as true as the playout alone, and the rating hardly varies, so a quarter of the samples will do. That is not done
     * under a pass limit, where the order of the talon counts for most.
     */
    double prospect(Afterstate after, int turnsMade) {
        double worth = worth(after, turnsMade, tactics.playoutNodes());
        return looksAhead() || game.family() != RuleFamily.DRAW_MORE
                ? worth
                : (worth + lookAhead(after, turnsMade + tactics.lookAheadTurns() - 1)) / 2;
    }

    private double lookAhead(Afterstate start, int turnsMade) {
        Afterstate last = start;
        for (int turns = turnsMade; ; ) {
            turns += CardBits.any(last.turning);
            Choices choices = game.advance(last, later);
            int best = choices.size() == 1 && turns < tactics.lookAheadTurns() ? 0 : evaluator.best(choices);
            if (best < 0 || turns == tactics.lookAheadTurns()) {
                return evaluator.bestWorth();
            }
            last = choices.get(best);
        }
    }
}
