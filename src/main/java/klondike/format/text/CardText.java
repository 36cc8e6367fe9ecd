package klondike.format.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Suit;
import klondike.format.FormatException;

/** Cards as text: a rank, with ten as {@code T} or {@code 10}, and a suit letter, in any letter case. */
public final class CardText {
    /** A regular expression for a card that the writer cannot see: {@code ?} or {@code ??}, perhaps in brackets. */
    public static final String UNKNOWN = "\\?\\??|<\\?\\??>";

    /** A regular expression for a rank in upper case. */
    public static final String RANK = Card.pack().stream()
            .map(card -> card.toString().substring(0, 1))
            .distinct()
            .collect(Collectors.joining("", "(?:10|[", "])"));

    /** A regular expression for a card in upper case. */
    public static final String PATTERN = RANK + "[SHDC]";

    /** The names of the ranks, from the ace up. */
    public static final List<String> RANK_WORDS = List.of(
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king");

    private CardText() {}

    public static boolean isUnknown(String word) {
        return word.indexOf('?') >= 0 && word.matches(UNKNOWN);
    }

    public static Card parse(String word) {
        if (isUnknown(word)) {
            throw new FormatException(word + " stands only for a card that is face down or covered");
        }
        try {
            return Card.parse(word.length() > 3 ? CardWords.shorten(word) : word);
        } catch (IllegalArgumentException notACard) {
            throw new FormatException(Line.quote(word) + " is not a card; cards look like AS, 7h, TD or 10D");
        }
    }

    public static List<Card> parseAll(String words) {
        return Line.words(words).stream().map(CardText::parse).toList();
    }

    /** Reads a card, or gives nothing for an {@link #UNKNOWN} one. */
    public static Optional<Card> parseOrUnknown(String word) {
        return isUnknown(word) ? Optional.empty() : Optional.of(parse(word));
    }

    public static List<Optional<Card>> parseAllOrUnknown(String words) {
        return Line.words(words).stream().map(CardText::parseOrUnknown).toList();
    }

    /** The suit that has this capital letter, if there is one. */
    public static Optional<Suit> suit(char capital) {
        for (Suit suit : Suit.values()) {
            if (suit.letter() == capital) {
                return Optional.of(suit);
            }
        }
        return Optional.empty();
    }

    public static String join(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }
}
