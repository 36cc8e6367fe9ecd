package klondike.format.moves;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/** Reads this program's own notation: {@code 7H W>5} and its short forms, draw, recycle, undo and restart. */
public final class LogNotation {
    private static final Pattern CARD_MOVE = Pattern.compile(
            "(?:(?<card>" + CardText.PATTERN + ") ?)?(?:(?<from>[1-7WF])? ?(?<arrow>-?>|→) ?)?(?<to>[1-7WF])");

    private LogNotation() {}

    /** Passes the one move of a line to the consumer. */
    public static void read(Line line, Consumer<ParsedMove> moves) {
        moves.accept(new ParsedMove(line, line.parse(LogNotation::parse)));
    }

    static boolean matches(String text) {
        try {
            parse(text);
            return true;
        } catch (FormatException other) {
            return false;
        }
    }

    /** Returns the action that plays the move in a text. */
    public static UnaryOperator<Game> parse(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        return switch (upper) {
            case "DRAW" -> game -> game.play(Move.DRAW);
            case "RECYCLE" -> game -> game.play(Move.RECYCLE);
            case "UNDO" -> Game::undo;
            case "RESTART" -> Game::restart;
            default -> cardMove(CARD_MOVE.matcher(upper), text);
        };
    }

    private static UnaryOperator<Game> cardMove(Matcher match, String text) {
        if (!match.matches() || match.group("card") == null && match.group("from") == null) {
            throw new FormatException(Line.quote(text) + " is not a move; moves look like 7H W>5, draw or recycle");
        }
        Pile to = pile(match.group("to").charAt(0));
        if (match.group("card") == null) {
            Pile from = pile(match.group("from").charAt(0));
            return ParsedMove.playing(position -> MoveResolver.ofPile(position, from, to));
        }
        Card card = CardText.parse(match.group("card"));
        if (match.group("from") == null) {
            return ParsedMove.playing(position -> MoveResolver.ofCard(position, card, to));
        }
        Move move = new Move.Transfer(card, pile(match.group("from").charAt(0)), to);
        return game -> game.play(move);
    }

    /** The pile with this symbol, which must be W, F or 1 to 7. */
    static Pile pile(char symbol) {
        return switch (symbol) {
            case 'W' -> Pile.WASTE;
            case 'F' -> Pile.FOUNDATION;
            default -> Pile.COLUMNS.get(symbol - '1');
        };
    }
}
