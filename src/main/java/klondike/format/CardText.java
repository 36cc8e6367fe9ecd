package klondike.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Suit;
import klondike.format.text.Line;

/** Cards as text: a rank, with ten as {@code T} or {@code 10}, and a suit letter, in any letter case. */
final class CardText {
    static final String UNKNOWN = "<??>";

    /** Matches a card in upper case. */
    static final String PATTERN = "(?:10|[A2-9TJQK])[SHDC]";

    private static final String RANKS = "A23456789TJQK";

    private CardText() {}

    static Card parse(String word) {
        if (word.equals(UNKNOWN)) {
            throw new FormatException(
                    "<??> stands only for a face-down card in a column; go through the stock and name its cards");
        }
        String text = word.toUpperCase(Locale.ROOT).replace("10", "T");
        int rank = text.length() == 2 ? RANKS.indexOf(text.charAt(0)) + 1 : 0;
        Optional<Suit> suit = rank == 0 ? Optional.empty() : suit(text.charAt(1));
        return new Card(
                rank,
                suit.orElseThrow(() ->
                        new FormatException(Line.quote(word) + " is not a card; cards look like AS, 7h, TD or 10D")));
    }

    static List<Card> parseAll(String words) {
        return Line.words(words).stream().map(CardText::parse).toList();
    }

    static Optional<Suit> suit(char capital) {
        for (Suit suit : Suit.values()) {
            if (suit.letter() == capital) {
                return Optional.of(suit);
            }
        }
        return Optional.empty();
    }

    static String join(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }
}
