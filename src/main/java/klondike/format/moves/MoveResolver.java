package klondike.format.moves;

import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.IllegalMoveException;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Refusal;
import klondike.Refusal.Reason;
import klondike.Suit;
import klondike.format.FormatException;
import klondike.format.text.CardText;

/** Works out the card or the pile that a short notation leaves out of a move. The result may still be illegal. */
final class MoveResolver {
    private MoveResolver() {}

    /** Finds the pile that a card is in, and returns its move from there. */
    static Move ofCard(Position position, Card card, Pile to) {
        for (Pile pile : Pile.COLUMNS) {
            if (position.column(pile).faceUp().contains(card)) {
                return new Move.Transfer(card, pile, to);
            }
        }
        if (position.foundationHeight(card.suit()) >= card.rank()) {
            return new Move.Transfer(card, Pile.FOUNDATION, to);
        }
        if (position.waste().contains(card)) {
            return new Move.Transfer(card, Pile.WASTE, to);
        }
        throw refuse(card + ">" + to.symbol(), Reason.CARD_NOT_THERE, card + " is not face up");
    }

    /** Returns the move of the card that fits the destination column, or otherwise of the top card of the pile. */
    static Move.Transfer ofPile(Position position, Pile from, Pile to) {
        List<Card> playable = playable(position, from);
        String text = from.symbol() + ">" + to.symbol();
        if (playable.isEmpty()) {
            throw refuse(text, from == Pile.WASTE ? Reason.WASTE_EMPTY : Reason.CARD_NOT_THERE, from + " is empty");
        }
        List<Card> fitting = playable.stream()
                .filter(card -> to.isColumn() && position.column(to).accepts(card))
                .toList();
        if (fitting.size() > 1) {
            throw new FormatException(text + " could move any of " + CardText.join(fitting) + "; name the card");
        }
        Optional<Card> card = fitting.stream().findFirst();
        return new Move.Transfer(card.orElse(playable.get(playable.size() - 1)), from, to);
    }

    /** Returns the move of a number of cards from the top of the waste or of a column. */
    static Move.Transfer ofRun(Position position, Pile from, Pile to, int cards) {
        List<Card> playable = playable(position, from);
        if (cards > playable.size()) {
            throw refuse(
                    from.symbol() + ">" + to.symbol(),
                    Reason.CARD_NOT_THERE,
                    from + (playable.isEmpty() ? " is empty" : " does not have " + cards + " cards to move"));
        }
        return new Move.Transfer(playable.get(playable.size() - cards), from, to);
    }

    /** Returns the move of the top card of a suit's foundation. */
    static Move.Transfer ofFoundation(Position position, Suit suit, Pile to) {
        int height = position.foundationHeight(suit);
        if (height == 0) {
            throw refuse("F>" + to.symbol(), Reason.CARD_NOT_THERE, "that foundation is empty");
        }
        return new Move.Transfer(new Card(height, suit), Pile.FOUNDATION, to);
    }

    private static List<Card> playable(Position position, Pile from) {
        return switch (from) {
            case WASTE -> position.wasteTop().stream().toList();
            case FOUNDATION -> position.foundationTops();
            default -> position.column(from).faceUp();
        };
    }

    static IllegalMoveException refuse(String move, Reason reason, String message) {
        return new IllegalMoveException(move, new Refusal(reason, message));
    }
}
