package klondike.service.requests;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import klondike.Card;
import klondike.Game;
import klondike.InvalidPositionException;
import klondike.Move;
import klondike.Refusal;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.service.options.Problem;
import klondike.service.options.UserError;

/** Corrects a card that a player mistyped. If its real name has been given to another card, the two exchange names. */
public record Correction(Card typed, Card real) {
    /** Reads the mistyped card and then the real one. Throws {@link FormatException} unless they can correct this game. */
    public static Correction parse(String names, PlayedGame game) {
        List<Card> cards = CardText.parseAll(Line.clean(names));
        if (cards.size() != 2 || cards.get(0).equals(cards.get(1))) {
            throw new FormatException("give the mistyped card and then the real one, as in fix 7H 7D");
        }
        if (game.deal().unknown().contains(cards.get(0))) {
            throw new FormatException(cards.get(0) + " has not been seen; give the mistyped card first");
        }
        return new Correction(cards.get(0), cards.get(1));
    }

    /** The game with the card renamed in its deal and in every move. Throws {@link UserError} if that is no legal game. */
    public PlayedGame applyTo(PlayedGame played) {
        UnaryOperator<Card> renaming = PartialDeal.exchange(typed, real);
        PlayedGame start;
        try {
            start = PlayedGame.start(played.deal().renamed(renaming));
        } catch (InvalidPositionException invalid) {
            throw new UserError(Problem.of(
                    Code.BAD_INPUT, "then the game could not have started: " + String.join("; ", invalid.problems())));
        }
        Game game = start.game();
        for (Move old : played.game().moves()) {
            Move move = old instanceof Move.Transfer transfer
                    ? new Move.Transfer(renaming.apply(transfer.card()), transfer.from(), transfer.to())
                    : old;
            Optional<Refusal> refusal = game.position().refusal(move);
            if (refusal.isPresent()) {
                throw new UserError(Problem.of(Code.ILLEGAL_MOVE, refusal.get().message())
                        .atMove(game.moveCount() + 1, move.toString()));
            }
            game = game.play(move);
        }
        return start.at(game);
    }
}
