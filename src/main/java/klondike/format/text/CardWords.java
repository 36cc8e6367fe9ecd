package klondike.format.text;

import java.util.Locale;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.spelling.Respelling;

/** Cards that are written in words, such as "Ace of Spades", "10 of hearts", "two_of_clubs" or "Diamonds Nine". */
public final class CardWords {
    private static final String RANK = String.join("|", CardText.RANK_WORDS) + "|" + CardText.RANK;
    private static final String SUIT = "spades?|hearts?|diamonds?|clubs?";
    private static final Pattern CARD = Pattern.compile(
            "(?i)\\b(?:(" + RANK + ")[ _-]?(?:of[ _-]?)?(" + SUIT + ")|(" + SUIT + ")[ _-]?(" + RANK + "))\\b");

    private CardWords() {}

    /** Replaces each such card in a text with its two letters. */
    public static String shorten(String text) {
        return Respelling.each(CARD, text, card -> {
            boolean rankFirst = card.group(1) != null;
            String rank = card.group(rankFirst ? 1 : 4);
            int index = CardText.RANK_WORDS.indexOf(rank.toLowerCase(Locale.ROOT));
            String letters =
                    index < 0 ? rank : Card.pack().get(index).toString().substring(0, 1);
            return (letters + card.group(rankFirst ? 2 : 3).charAt(0)).toUpperCase(Locale.ROOT);
        });
    }
}
