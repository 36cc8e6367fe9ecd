package klondike.format.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.deal.pack.Pack;
import klondike.format.scan.FoundCards.Face;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/** Picks the cards out of any text. They may be in words, have their suit first, or be glued together, as in {@code 6c0h}. */
public final class TextCards {
    private static final String RANK = "(1[0-3]?|[02-9ATJQK])";
    private static final Pattern RANK_FIRST = Pattern.compile(RANK + "([SHDC])");
    private static final Pattern SUIT_FIRST = Pattern.compile("([SHDC])" + RANK);

    /** A word, perhaps after a mark for face down or before a label's colon or question mark; an unknown card; or a bar between piles. */
    private static final Pattern TOKEN =
            Pattern.compile("([<(\\[](?=[A-Za-z0-9]{2,3}[>)\\]]))?([A-Za-z0-9]++)(:|\\?)?|\\?\\??|\\|");

    private static final Pattern SPACED_CARDS = Pattern.compile("(?i)" + CardText.PATTERN + " " + CardText.PATTERN);

    /** A square bracket that does not mark one card as face down. */
    private static final Pattern LIST = Pattern.compile("\\[(?![A-Za-z0-9]{2,3}\\])");

    /** A move such as {@code 3>5} or {@code draw}, or a heading for moves that does not count none. */
    private static final Pattern MOVES = Pattern.compile(
            "(?i)(?:^|[^<\\w])\\w{1,3} ?(?:-?>|→) ?\\w|^(?:draw|recycle)$|\\b(?:moves?|history|played)\\b(?!\\W{0,4}(?:0|none)\\b)");

    /** "as", "ah" and "ad" between two other words are English. */
    private static final Pattern ENGLISH = Pattern.compile("(?i)([a-z]{3} )a[shd](?= [a-z]{3}| a |$)");

    private final FoundCards found = new FoundCards();
    private final boolean suitFirst;

    /** The words since the last card, on this line. */
    private final StringBuilder label = new StringBuilder();

    private TextCards(boolean suitFirst) {
        this.suitFirst = suitFirst;
    }

    public static FoundCards scan(String text) {
        FoundCards found = scanEitherWay(text);
        return found.cards().size() > Pack.SIZE
                ? scanEitherWay(ENGLISH.matcher(text).replaceAll("$1"))
                : found;
    }

    /** A text keeps to one spelling, so "st" in a text of cards like "Ts" is a word. */
    private static FoundCards scanEitherWay(String text) {
        List<Line> lines = Line.split(withBars(Line.plain(text)));
        FoundCards rankFirst = new TextCards(false).scan(lines);
        FoundCards suitFirst = new TextCards(true).scan(lines);
        return suitFirst.cards().size() > rankFirst.cards().size() ? suitFirst : rankFirst;
    }

    /** Puts a bar for each mark that may end a pile. Commas and tabs can do so only where spaces part the cards. */
    private static String withBars(String text) {
        String marks = ";/" + (SPACED_CARDS.matcher(text).find() ? ",\t" : "")
                + (LIST.matcher(text).find() ? "[]" : "");
        for (int i = 0; i < marks.length(); i++) {
            text = text.replace(marks.charAt(i), '|');
        }
        return text;
    }

    private FoundCards scan(List<Line> lines) {
        // A blank line ends a section, unless the whole text is double-spaced.
        int spacing = Integer.MAX_VALUE;
        for (int i = 1; i < lines.size(); i++) {
            spacing = Math.min(spacing, lines.get(i).number() - lines.get(i - 1).number());
        }
        int lastCardLine = Integer.MAX_VALUE;
        for (Line line : lines) {
            if (line.number() - lastCardLine > spacing) {
                found.startSection("");
            }
            int before = found.cards().size();
            scanLine(line.text());
            lastCardLine = found.cards().size() > before ? line.number() : Integer.MAX_VALUE;
        }
        return found;
    }

    private void scanLine(String line) {
        if (MOVES.matcher(line).find()) {
            found.notePlay();
        }
        found.startGroup();
        boolean afterGlued = false;
        for (Matcher token = TOKEN.matcher(line); token.find(); ) {
            String word = token.group(2);
            List<Card> cards = word == null || ":".equals(token.group(3)) ? List.of() : cards(word, suitFirst);
            if (token.group().equals("|")) {
                found.startGroup();
            } else if (word == null) {
                endLabel();
                found.add(Optional.empty(), Face.UNMARKED);
            } else if (cards.isEmpty()) {
                // A bare number only counts the cards or the lines.
                label.append(word.chars().allMatch(Character::isDigit) ? "" : word + " ");
            } else {
                endLabel();
                // Where cards are glued together, a space ends a pile.
                if (cards.size() > 1 || afterGlued) {
                    found.startGroup();
                }
                afterGlued = cards.size() > 1;
                cards.forEach(card -> found.add(Optional.of(card), token.group(1) == null ? Face.UNMARKED : Face.DOWN));
            }
        }
        endLabel();
    }

    private void endLabel() {
        if (label.length() > 0) {
            found.startSection(label.toString());
            label.setLength(0);
        }
    }

    /** The cards that make up the whole of a word; none if it is anything else. */
    private static List<Card> cards(String word, boolean suitFirst) {
        List<Card> cards = new ArrayList<>();
        Matcher card = (suitFirst ? SUIT_FIRST : RANK_FIRST).matcher(word.toUpperCase(Locale.ROOT));
        for (int end = 0; end < word.length(); end = card.end()) {
            if (!card.find() || card.start() != end) {
                return List.of();
            }
            cards.add(card(card.group(suitFirst ? 2 : 1), card.group(suitFirst ? 1 : 2)));
        }
        return cards;
    }

    /** A rank is a letter or a number, and {@code 0} is short for ten. */
    private static Card card(String rank, String suit) {
        return Character.isDigit(rank.charAt(0))
                ? new Card(
                        rank.equals("0") ? 10 : Integer.parseInt(rank),
                        CardText.suit(suit.charAt(0)).orElseThrow())
                : Card.parse(rank + suit);
    }
}
