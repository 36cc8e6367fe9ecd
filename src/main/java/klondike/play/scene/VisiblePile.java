package klondike.play.scene;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import klondike.Card;
import klondike.Column;
import klondike.Position;

/**
 * What shows of the cards in one place.
 *
 * @param faceDown how many lie face down
 * @param faceUp those that can be read, deepest first
 */
public record VisiblePile(int faceDown, List<Card> faceUp) {
    private static final int FANNED = 3;

    public static VisiblePile in(Place place, Position position) {
        if (place.isColumn()) {
            Column column = position.column(place.pile());
            return new VisiblePile(column.faceDown().size(), column.faceUp());
        }
        if (place.isFoundation()) {
            return new VisiblePile(
                    0,
                    position.foundationTops().stream()
                            .filter(top -> top.suit() == place.suit())
                            .toList());
        }
        List<Card> waste = position.waste();
        return place == Place.STOCK
                ? new VisiblePile(position.stock().size(), List.of())
                : new VisiblePile(0, waste.subList(Math.max(0, waste.size() - FANNED), waste.size()));
    }

    public int size() {
        return faceDown + faceUp.size();
    }

    public Optional<Card> top() {
        return faceUp.isEmpty() ? Optional.empty() : Optional.of(faceUp.get(faceUp.size() - 1));
    }

    /** One of the face-up cards, and those that lie on it. */
    public List<Card> from(Card card) {
        return faceUp.subList(faceUp.indexOf(card), faceUp.size());
    }

    /** This pile with only the face-up cards that lie above all of the given ones. */
    VisiblePile above(Set<Card> cards) {
        int first = faceUp.size();
        while (first > 0 && !cards.contains(faceUp.get(first - 1))) {
            first--;
        }
        return new VisiblePile(faceDown, faceUp.subList(first, faceUp.size()));
    }
}
