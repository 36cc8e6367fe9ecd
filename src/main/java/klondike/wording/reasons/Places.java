package klondike.wording.reasons;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.Suit;
import org.jspecify.annotations.Nullable;

/** Where each card lies at the start. An unknown card has a place here too, but that says only that some card lies there. */
final class Places {
    private static final List<List<Card>> PARENTS = Card.pack().stream()
            .sorted(Comparator.comparingInt(CardMarks::index))
            .map(card -> Card.pack().stream().filter(card::fitsOn).toList())
            .toList();

    final Position position;
    final CardMarks unknown;

    /** The waste and then the stock, in the order of the draws. */
    final List<Card> talon = new ArrayList<>();

    final boolean hasUnknownTalon;

    private final CardMarks faceUp = new CardMarks();
    /** The deepest card of each column that has one. */
    final List<Card> bases = new ArrayList<>();

    // These are by CardMarks.index.
    private final @Nullable Pile[] columns = new Pile[Card.pack().size()];
    private final @Nullable Card[] covers = new Card[Card.pack().size()];

    Places(Position position, Collection<Card> unknown) {
        this.position = position;
        this.unknown = CardMarks.of(unknown);
        talon.addAll(position.waste());
        talon.addAll(position.stock());
        hasUnknownTalon = talon.stream().anyMatch(this.unknown::contains);
        for (Pile pile : Pile.COLUMNS) {
            List<Card> cards = new ArrayList<>(position.column(pile).faceDown());
            cards.addAll(position.column(pile).faceUp());
            position.column(pile).faceUp().forEach(faceUp::add);
            cards.stream().findFirst().ifPresent(bases::add);
            for (int i = 0; i < cards.size(); i++) {
                columns[CardMarks.index(cards.get(i))] = pile;
                if (i > 0) {
                    covers[CardMarks.index(cards.get(i - 1))] = cards.get(i);
                }
            }
        }
    }

    boolean isInColumn(Card card) {
        return columns[CardMarks.index(card)] != null;
    }

    boolean isFaceUp(Card card) {
        return faceUp.contains(card);
    }

    boolean isHome(Card card) {
        return card.rank() <= position.foundationHeight(card.suit());
    }

    /** The card that lies directly on one in a column. */
    @Nullable
    Card cover(Card card) {
        return covers[CardMarks.index(card)];
    }

    /** All the cards that lie on one in a column, from the nearest. */
    List<Card> above(Card card) {
        List<Card> above = new ArrayList<>();
        for (Card next = cover(card); next != null; next = cover(next)) {
            above.add(next);
        }
        return above;
    }

    /** The two cards that one may lie on; none for a king. */
    List<Card> parents(Card card) {
        return PARENTS.get(CardMarks.index(card));
    }

    List<Card> children(Card card) {
        return Card.pack().stream().filter(child -> child.fitsOn(card)).toList();
    }

    /** The cards that want the same places as one. A king that holds a column from the start wants none. */
    List<Card> rivals(Card card) {
        if (card.rank() != Card.KING) {
            return List.of(twin(card));
        }
        return holdsColumn(card)
                ? List.of()
                : Card.pack().stream()
                        .filter(other -> other.rank() == Card.KING && !other.equals(card) && !holdsColumn(other))
                        .toList();
    }

    /** Whether a card is known to be a king at the base of a column. */
    boolean holdsColumn(Card card) {
        return card.rank() == Card.KING && bases.contains(card) && !unknown.contains(card);
    }

    /** The other card of the same rank and colour. */
    static Card twin(Card card) {
        return new Card(
                card.rank(),
                switch (card.suit()) {
                    case SPADES -> Suit.CLUBS;
                    case CLUBS -> Suit.SPADES;
                    case HEARTS -> Suit.DIAMONDS;
                    case DIAMONDS -> Suit.HEARTS;
                });
    }

    /** Such as "column 2" or "the stock". */
    String name(Card card) {
        return isInColumn(card)
                ? String.valueOf(columns[CardMarks.index(card)])
                : position.waste().contains(card) ? "the waste" : "the stock";
    }
}
