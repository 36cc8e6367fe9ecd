package klondike.play;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import klondike.Card;
import klondike.Game;
import klondike.InvalidPositionException;
import klondike.Move;
import klondike.Position;
import klondike.Refusal;
import klondike.format.FormatException;
import klondike.format.played.PartialDeal;
import klondike.format.text.CardText;
import klondike.format.text.Line;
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
        List<Card> cards = CardText.parseAll(names);
        if (cards.size() != 2 || cards.get(0).equals(cards.get(1))) {
            throw new FormatException("give the mistyped card and then the real one, as in fix 7H 7D");
        }
        Card typed = cards.get(0);
        Card real = cards.get(1);
        if (game.deal().unknown().contains(typed)) {
            throw new FormatException(typed + " has not been seen; give the mistyped card first");
        }
        boolean bothSeen = !game.deal().unknown().contains(real);
        UnaryOperator<Card> renaming = PartialDeal.exchange(typed, real);
        PartialDeal deal = renamed(game.deal(), renaming);
        game.revise(deal, renamedMoves(game.game().moves(), deal, renaming));
        game.forgetUndone();
        return bothSeen ? typed + " and " + real + " have changed places." : typed + " is now " + real + ".";
    }

    private static PartialDeal renamed(PartialDeal deal, UnaryOperator<Card> renaming) {
        try {
            return deal.renamed(renaming);
        } catch (InvalidPositionException invalid) {
            throw new FormatException("then the game could not have started: " + String.join("; ", invalid.problems()));
        }
    }

    private static List<Move> renamedMoves(List<Move> moves, PartialDeal deal, UnaryOperator<Card> renaming) {
        Game game = Game.of(deal.filled().position());
        for (Move played : moves) {
            Move move = played instanceof Move.Transfer transfer
                    ? new Move.Transfer(renaming.apply(transfer.card()), transfer.from(), transfer.to())
                    : played;
            Optional<Refusal> refusal = game.position().refusal(move);
            if (refusal.isPresent()) {
                throw new FormatException("then move " + (game.moveCount() + 1) + ", " + move + ", would be illegal: "
                        + refusal.get().message() + ". Undo "
                        + Words.count(moves.size() - game.moveCount(), "move") + " first");
            }
            game = game.play(move);
        }
        return game.moves();
    }
}
