package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;
import klondike.deal.pack.Pack;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/**
 * An opening written as the 52 cards of the pack, in the order that they are dealt. Klondike-Solver and MinimalKlondike
 * write three digits for each card.
 */
public final class DeckText {
    private static final List<Suit> SUITS = List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);
    private static final int DIGITS_PER_CARD = 3;

    private DeckText() {}

    public static String write(Position opening) {
        return Pack.gather(opening, Pack::inRows).cards().stream()
                .map(card -> String.format(Locale.ROOT, "%02d%d", card.rank(), SUITS.indexOf(card.suit()) + 1))
                .collect(Collectors.joining());
    }

    static Position parseDigits(String digits, Rules rules) {
        if (digits.length() != Pack.SIZE * DIGITS_PER_CARD) {
            String cause = digits.length() % DIGITS_PER_CARD == 0
                    ? ", a deck of " + digits.length() / DIGITS_PER_CARD + " cards"
                    : digits.length() == Pack.SIZE * DIGITS_PER_CARD - 1 ? "; was a leading 0 dropped?" : "";
            throw new FormatException(
                    "a deck is 156 digits for 52 cards, and this has " + digits.length() + " digits" + cause);
        }
        List<Card> cards =
                IntStream.range(0, Pack.SIZE).mapToObj(i -> card(digits, i)).toList();
        return UncheckedPosition.checked(() -> new Pack(cards).dealInRows(rules));
    }

    private static Card card(String digits, int index) {
        String group = digits.substring(index * DIGITS_PER_CARD, (index + 1) * DIGITS_PER_CARD);
        if (!group.matches("(0[1-9]|1[0-3])[1-4]")) {
            throw new FormatException("card " + (index + 1) + " of the deck is " + group
                    + "; a card is a rank from 01 to 13, then a suit from 1 to 4");
        }
        int number = Integer.parseInt(group);
        return new Card(number / 10, SUITS.get(number % 10 - 1));
    }

    /** Whether a text is seven words and most are cards. Any other word is then reported as a mistyped card. */
    static boolean resemblesFaceUp(String text) {
        List<String> words = Line.words(text);
        return words.size() == Pile.COLUMNS.size()
                && words.stream()
                                .filter(word -> word.matches("(?i)" + CardText.PATTERN + "|" + CardText.UNKNOWN))
                                .count()
                        > words.size() / 2;
    }

    /** Reads the seven face-up cards of an opening, from the left. Every other card is unknown. */
    static UncheckedPosition parseFaceUp(String words) {
        List<Optional<Card>> cards = new ArrayList<>();
        List<Card> faceUp = CardText.parseAll(words);
        for (int column = 0; column < faceUp.size(); column++) {
            cards.addAll(Collections.nCopies(column, Optional.empty()));
            cards.add(Optional.of(faceUp.get(column)));
        }
        cards.addAll(Collections.nCopies(Pack.SIZE - cards.size(), Optional.empty()));
        return opening(cards, Pack::inColumns);
    }

    /** Deals 52 cards, of which some may be unknown. The last 24 are the stock, next card first. */
    static UncheckedPosition opening(List<Optional<Card>> cards, Pack.DealingOrder order) {
        UncheckedPosition piles = new UncheckedPosition();
        piles.opening = true;
        int dealt = 0;
        for (int column = 0; column < Pile.COLUMNS.size(); column++) {
            List<UncheckedPosition.Slot> slots = new ArrayList<>();
            for (int row = 0; row <= column; row++, dealt++) {
                slots.add(new UncheckedPosition.Slot(cards.get(order.index(column, row)), true));
            }
            piles.columns.add(slots);
        }
        piles.stock.addAll(cards.subList(dealt, Pack.SIZE));
        return piles;
    }
}
