package klondike.format;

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

/** Fills in what a short notation leaves out of a card move. The rules still have to accept the result. */
final class MoveRequest {
    private MoveRequest() {}

    /** The move of a card from wherever it shows. */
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

    /** The move of the one card of a pile that fits the destination; or of its top card, which the rules will refuse. */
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

    /** The move of so many cards from the top of the waste or a column. */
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

    /** The move of a suit's highest card at home. */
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
