package klondike.play;

import java.util.List;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.format.FormatException;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.service.requests.Correction;
import klondike.wording.Words;

/**
 * Follows a game that is played with real cards: asks which cards a move turns, and puts the answers in the deal. A card
 * stays known after an undo, since the real one has not changed. A method that refuses what the player typed throws a
 * {@link FormatException}, and changes nothing.
 */
final class RealCards {
    private RealCards() {}

    /** Asks for the unknown cards that a legal move would turn. There must be some. */
    static String question(TimedGame game, Move move) {
        Position position = game.game().position();
        List<Card> turned = PartialDeal.turnedBy(position, move);
        int unknown = game.deal().unknownTurnedBy(position, move).size();
        if (turned.size() == 1) {
            boolean fromWaste =
                    move instanceof Move.Transfer transfer && !transfer.from().isColumn();
            return move + (fromWaste ? " uncovers" : " turns") + " a card. Which?";
        }
        return move + " turns " + game.deal().mask(CardText.join(turned)) + ", the playable card last. Which "
                + (unknown == 1 ? "is the unknown one?" : "are the " + unknown + " unknown ones?");
    }

    /** Takes the answer to {@link #question}: all the cards that it asks for, or the first of them. */
    static void name(TimedGame game, Move move, String answer) {
        if (Line.words(answer).stream().anyMatch(CardText::isUnknown)) {
            throw new FormatException("name every card that was turned, even one that another now covers; or undo");
        }
        List<Card> cards = CardText.parseAll(answer);
        PartialDeal deal = game.deal();
        int wanted = deal.unknownTurnedBy(game.game().position(), move).size();
        if (cards.size() > wanted) {
            throw new FormatException("expected " + Words.count(wanted, "card") + ", not " + cards.size());
        }
        for (Card card : cards) {
            if (!game.deal().unknown().contains(card)) {
                throw new FormatException(card + " has been seen already; if that one was mistyped, type fix " + card
                        + " and its real name");
            }
            if (!deal.unknown().contains(card)) {
                throw new FormatException(card + " is named twice");
            }
            Position position =
                    Game.of(deal.filled().position()).play(game.game().moves()).position();
            deal = deal.withSeen(deal.unknownTurnedBy(position, move).get(0), card);
        }
        game.revise(deal, game.game().moves());
    }

    /**
     * Corrects a mistyped card in the deal and in every move. If its real name has been given to another card, the two
     * exchange names.
     *
     * @param names the name that was typed, and then the real one
     * @return what to tell the player
     */
    static String fix(TimedGame game, String names) {
        Correction fix = Correction.parse(names, game.played());
        boolean bothSeen = !game.deal().unknown().contains(fix.real());
        try {
            PlayedGame corrected = fix.applyTo(game.played());
            game.revise(corrected.deal(), corrected.game().moves());
        } catch (UserError refused) {
            Problem.Where where = refused.problem().where();
            throw new FormatException(
                    where.move() == 0
                            ? String.valueOf(refused.getMessage())
                            : "then move " + where.move() + ", " + where.moveText() + ", would be illegal: "
                                    + refused.getMessage() + ". Undo "
                                    + Words.count(game.game().moveCount() - where.move() + 1, "move") + " first");
        }
        game.forgetUndone();
        return fix.typed()
                + (bothSeen ? " and " + fix.real() + " have changed places." : " is now " + fix.real() + ".");
    }
}
