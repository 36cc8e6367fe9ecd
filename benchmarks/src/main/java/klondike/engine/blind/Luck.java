package klondike.engine.blind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.network.Aim;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;

/**
 * Says how much of a game's result was luck, as backgammon programs do. The luck of a move that turns cards is what the position
 * is then worth, less the mean over the cards that it might have turned. So its mean is zero for any player who does not peek,
 * however poor the judge of the worth is. A better judge only takes more of the noise away.
 */
public final class Luck {
    private final BlindGame blind = new BlindGame();
    private final Choices choices = new Choices();
    private final Afterstate forced = new Afterstate();
    private final Random random = new Random(1);

    /** What a finished game was worth, from 0 to 1: the win, or under Vegas scoring the share of the pack that is home. */
    public static double result(Game game) {
        Position end = game.position();
        return Aim.of(end.rules().scoring()) == Aim.WIN
                ? (end.isWon() ? 1 : 0)
                : (double) end.cardsHome() / CardBits.COUNT;
    }

    /** The luck of all the cards that a game turned, on the scale of its {@link #result}. */
    public double of(Game played) {
        return stillToCome(played)[0];
    }

    /** By the number of moves that have been made: the luck of the rest of a game. */
    public double[] stillToCome(Game played) {
        double[] luck = new double[played.moveCount() + 1];
        Game game = played.restart();
        PlayerView before = PlayerView.knownIn(game);
        for (Move move : played.moves()) {
            game = game.play(move);
            PlayerView after = PlayerView.knownIn(game);
            if (after.unseen().size() < before.unseen().size()) {
                int unseenPlaces = Situation.of(after).unseenPlaces();
                luck[game.moveCount() - 1] =
                        worth(game.position(), unseenPlaces) - meanWorth(before, move, unseenPlaces);
            }
            before = after;
        }
        for (int made = luck.length - 2; made >= 0; made--) {
            luck[made] += luck[made + 1];
        }
        return luck;
    }

    /** The unseen cards go once round their places, so each comes up exactly as often as any other. */
    private double meanWorth(PlayerView view, Move move, int unseenPlaces) {
        List<Card> cards = new ArrayList<>(view.unseen());
        Collections.shuffle(cards, random);
        double sum = 0;
        for (int i = 0; i < cards.size(); i++) {
            Collections.rotate(cards, 1);
            sum += worth(view.arrange(cards).play(move), unseenPlaces);
        }
        return sum / cards.size();
    }

    /** The network's opinion. It stops before a forced move turns the next card, whose luck is counted when its turn comes. */
    private double worth(Position position, int unseenPlaces) {
        blind.load(position, unseenPlaces);
        Evaluator evaluator = Evaluator.trained(blind);
        blind.enter(forced.state);
        blind.makeForcedMoves(forced, forced.state.down, null);
        if (forced.turning != 0) {
            return evaluator.worth(forced);
        }
        blind.begin(choices);
        evaluator.best(choices);
        return evaluator.bestWorth();
    }
}
