package klondike.format.moves;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Refusal.Reason;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/**
 * What the notations of other programs have in common. They write many moves on a line, and name a foundation by its
 * suit, where a log has only {@code F}.
 */
final class ForeignMoves {
    /** A regular expression for the symbol of a column or a foundation. */
    static final String SUIT_OR_COLUMN = "[1-7CDSH]";

    private ForeignMoves() {}

    /** Makes a pattern that matches a move where the last match ended, and skips any move number before it. */
    static Pattern nextMove(String move) {
        return Pattern.compile("\\G ?(?:\\d++[.)] ?)?(?<move>" + move + ")");
    }

    /**
     * Passes each move of a line to the consumer.
     *
     * @param pattern a pattern from {@link #nextMove}
     * @param examples shows the user valid moves, if the line holds something else
     * @param meaning gives the action that plays a matched move
     */
    static void read(
            Line line,
            Pattern pattern,
            String examples,
            Function<Matcher, UnaryOperator<Game>> meaning,
            Consumer<ParsedMove> moves) {
        String text = line.text().toUpperCase(Locale.ROOT);
        Matcher match = pattern.matcher(text);
        for (int end = 0; end < text.length(); end = match.end()) {
            if (!match.find()) {
                throw line.error(
                        Line.quote(text.substring(end).strip().split(" ", 2)[0]) + " is not a move; " + examples);
            }
            moves.accept(new ParsedMove(new Line(line.number(), match.group("move")), meaning.apply(match)));
        }
    }

    static Game drawOrRecycle(Game game) {
        return game.play(game.position().drawOrRecycle());
    }

    /** Picks the card of a move that names only its piles. */
    interface CardPicker {
        Move.Transfer pick(Position position, Pile from, Pile to);
    }

    /** A move between piles, each given by our symbol for it or, for a foundation, by its suit. */
    static UnaryOperator<Game> transfer(char from, char to, CardPicker picker) {
        return ParsedMove.playing(position -> checkSuits(
                CardText.suit(from)
                        .map(suit -> MoveResolver.ofFoundation(position, suit, pile(to)))
                        .orElseGet(() -> picker.pick(position, pile(from), pile(to))),
                from,
                to));
    }

    static Pile pile(char symbol) {
        return CardText.suit(symbol).isPresent() ? Pile.FOUNDATION : LogNotation.pile(symbol);
    }

    /** Refuses a move that names the foundation of a suit other than its card's. */
    static Move checkSuits(Move.Transfer move, char from, char to) {
        char suit = move.card().suit().letter();
        if (move.from() == Pile.FOUNDATION && from != suit || move.to() == Pile.FOUNDATION && to != suit) {
            throw MoveResolver.refuse(
                    move.toString(),
                    Reason.NOT_NEXT_ON_FOUNDATION,
                    "the move names the foundation of another suit than that of " + move.card());
        }
        return move;
    }
}
