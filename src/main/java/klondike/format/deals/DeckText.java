package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;
import klondike.deal.pack.Pack;
import klondike.format.text.CardText;
import klondike.format.text.TextException;

/**
 * An opening written as the 52 cards of the pack, in the order that they are dealt. Klondike-Solver and MinimalKlondike
 * write three digits for each card, and MinimalKlondike can also write the cards' names.
 */
public final class DeckText {
    private static final List<Suit> SUITS = List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);
    private static final int DIGITS_PER_CARD = 3;
    private static final int TABLEAU_CARDS = 28;

    private DeckText() {}

    public static String write(Position opening) {
        return Pack.gatherRows(opening).cards().stream()
                .map(card -> String.format(Locale.ROOT, "%02d%d", card.rank(), SUITS.indexOf(card.suit()) + 1))
                .collect(Collectors.joining());
    }

    static Position parseDigits(String digits, Rules rules) {
        if (digits.length() != Pack.SIZE * DIGITS_PER_CARD) {
            String cause = digits.length() % DIGITS_PER_CARD == 0
                    ? ", a deck of " + digits.length() / DIGITS_PER_CARD + " cards"
                    : digits.length() == Pack.SIZE * DIGITS_PER_CARD - 1 ? "; was a leading 0 dropped?" : "";
            throw new TextException(
                    "a deck is 156 digits for 52 cards, and this has " + digits.length() + " digits" + cause);
        }
        List<Card> cards =
                IntStream.range(0, Pack.SIZE).mapToObj(i -> card(digits, i)).toList();
        return UncheckedPosition.checked(() -> new Pack(cards).dealInRows(rules));
    }

    private static Card card(String digits, int index) {
        String group = digits.substring(index * DIGITS_PER_CARD, (index + 1) * DIGITS_PER_CARD);
        if (!group.matches("(0[1-9]|1[0-3])[1-4]")) {
            throw new TextException("card " + (index + 1) + " of the deck is " + group
                    + "; a card is a rank from 01 to 13, then a suit from 1 to 4");
        }
        int number = Integer.parseInt(group);
        return new Card(number / 10, SUITS.get(number % 10 - 1));
    }

    /** Reads 52 names: the tableau a column at a time, and then the stock with its next card last. */
    static Position parseCards(String words, Rules rules) {
        List<Card> cards = new ArrayList<>(CardText.parseAll(words));
        if (cards.size() != Pack.SIZE) {
            throw new TextException("a deck has 52 cards, and this has " + cards.size());
        }
        Collections.reverse(cards.subList(TABLEAU_CARDS, Pack.SIZE));
        return UncheckedPosition.checked(() -> new Pack(cards).dealInColumns(rules));
    }
}
