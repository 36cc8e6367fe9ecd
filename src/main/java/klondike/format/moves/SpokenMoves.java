package klondike.format.moves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.Column;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.CardWords;

/**
 * Reads moves as a hint says them, or as a person would: "9C onto TD", "9C TD", "ace of spades home", "draw 8" or "turn the
 * stock once, then 7H from the waste onto 8S". A log never holds these.
 */
public final class SpokenMoves {
    private static final Pattern TURNS = Pattern.compile(
            "(?:DRAW|D|TURN THE STOCK) ?(?:X ?)?([1-9]\\d?)(?: TIMES?)?|D|TURN THE STOCK(?: ONCE)?|DRAW FROM THE STOCK|TURN THE WASTE BACK INTO THE STOCK");

    private static final Pattern CARD_MOVE = Pattern.compile("(?:MOVE |PUT |PLAY )?(?:THE )?(" + CardText.PATTERN + ")"
            + "(?: FROM (?:THE WASTE|WASTE|COLUMN [1-7]|(?:THE|ITS|A) FOUNDATION))?(?: ?> ?| (?:ONTO|ON|INTO|TO) | |$)(?:THE |ITS |AN? )?"
            + "(?:(" + CardText.PATTERN + ")|COLUMN ([1-7])|(HOME|FOUNDATION)|(EMPTY(?: COLUMN)?))?");

    /** One move of a text. */
    public interface Step {
        /** Works the move out. It throws {@link FormatException} or {@link IllegalMoveException} if there is none. */
        Move in(Position position);

        static Step of(Move move) {
            return position -> move;
        }
    }

    private SpokenMoves() {}

    /** The steps of a text, if it is all in such words. */
    public static Optional<List<Step>> parse(String text) {
        String words = CardWords.shorten(text)
                .toUpperCase(Locale.ROOT)
                .replaceAll("^HINT: ?|, AND MORE.*|, TO .*|\\. .*|\\.$", "");
        List<Step> steps = new ArrayList<>();
        for (String part : words.split(",? THEN |, ", -1)) {
            Matcher turns = TURNS.matcher(part);
            Matcher move = CARD_MOVE.matcher(part);
            if (turns.matches()) {
                steps.addAll(Collections.nCopies(
                        turns.group(1) == null ? 1 : Integer.parseInt(turns.group(1)), Position::drawOrRecycle));
            } else if (move.matches()) {
                steps.add(position -> cardMove(move, position));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(steps);
    }

    private static Move cardMove(Matcher words, Position position) {
        Card card = CardText.parse(words.group(1));
        if (words.group(2) != null) {
            Card parent = CardText.parse(words.group(2));
            // "5H 4H" can only mean the foundation.
            boolean isHome = parent.suit() == card.suit() && parent.rank() == position.foundationHeight(parent.suit());
            return MoveResolver.ofCard(
                    position,
                    card,
                    isHome
                            ? Pile.FOUNDATION
                            : column(
                                    position,
                                    column -> column.top().equals(Optional.of(parent)),
                                    parent + " is not the top card of a column"));
        }
        if (words.group(3) != null) {
            return MoveResolver.ofCard(
                    position, card, LogNotation.pile(words.group(3).charAt(0)));
        }
        if (words.group(5) != null) {
            return MoveResolver.ofCard(
                    position, card, column(position, column -> column.top().isEmpty(), "no column is empty"));
        }
        Move home = MoveResolver.ofCard(position, card, Pile.FOUNDATION);
        return words.group(4) != null || position.refusal(home).isEmpty()
                ? home
                : MoveResolver.ofCard(
                        position, card, column(position, column -> column.accepts(card), card + " fits nowhere"));
    }

    private static Pile column(Position position, Predicate<Column> wanted, String ifNone) {
        return Pile.COLUMNS.stream()
                .filter(pile -> wanted.test(position.column(pile)))
                .findFirst()
                .orElseThrow(() -> new FormatException(ifNone));
    }
}
