package klondike.format;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Refusal.Reason;
import klondike.format.text.Line;

/** Reads the moves of other programs, which write many to a line. */
final class ForeignMoves {
    private static final String SUIT_OR_COLUMN = "[1-7CDSH]";
    private static final Pattern KLONDIKE_SOLVER = token("(?:DR(?<draws>[1-9]\\d?)|NEW|F(?<flip>[1-7])|(?<from>W|"
            + SUIT_OR_COLUMN + ")(?<to>" + SUIT_OR_COLUMN + ")(?:-(?<cards>[1-9]\\d?))?)(?= |$)");
    private static final Pattern LETTERS = token("@|(?<from>[A-L])(?<to>[B-L])");
    private static final Pattern ARROWS = token(
            "=|(?<card>" + CardText.PATTERN + "):(?<from>" + SUIT_OR_COLUMN + ")[▸►>→](?<to>" + SUIT_OR_COLUMN + ")");

    /** Our symbols for the letters from A: the waste, the four foundations by their suits, and the columns. */
    private static final String MINIMAL_KLONDIKE_PILES = "WCDSH1234567";

    private static final String LONELYBOT_PILES = "WHDCS1234567";

    private ForeignMoves() {}

    /** Matches the next move of a line, past any number before it. */
    private static Pattern token(String move) {
        return Pattern.compile("\\G ?(?:\\d+[.)] ?)?(?<move>" + move + ")");
    }

    static void klondikeSolver(Line line, Consumer<ParsedMove> steps) {
        read(
                line,
                KLONDIKE_SOLVER,
                "Klondike-Solver's look like 5C, 21-2, DR1, F5 or NEW",
                ForeignMoves::klondikeSolverMove,
                steps);
    }

    static void minimalKlondike(Line line, Consumer<ParsedMove> steps) {
        letters(line, MINIMAL_KLONDIKE_PILES, ForeignMoves::recycleAndDraw, steps);
    }

    static void lonelybotLetters(Line line, Consumer<ParsedMove> steps) {
        letters(line, LONELYBOT_PILES, ForeignMoves::drawOrRecycle, steps);
    }

    static void lonelybotArrows(Line line, Consumer<ParsedMove> steps) {
        read(line, ARROWS, "lonelybot's look like AH:6>H or =", ForeignMoves::arrow, steps);
    }

    private static void letters(Line line, String piles, UnaryOperator<Game> turn, Consumer<ParsedMove> steps) {
        read(
                line,
                LETTERS,
                "in letters they look like JB or @",
                match -> match.group("from") == null
                        ? turn
                        : transfer(
                                piles.charAt(match.group("from").charAt(0) - 'A'),
                                piles.charAt(match.group("to").charAt(0) - 'A'),
                                MoveRequest::ofPile),
                steps);
    }

    private static void read(
            Line line,
            Pattern pattern,
            String examples,
            Function<Matcher, UnaryOperator<Game>> meaning,
            Consumer<ParsedMove> steps) {
        String text = line.text().toUpperCase(Locale.ROOT);
        Matcher match = pattern.matcher(text);
        for (int end = 0; end < text.length(); end = match.end()) {
            if (!match.find()) {
                throw line.error(
                        Line.quote(text.substring(end).strip().split(" ", 2)[0]) + " is not a move; " + examples);
            }
            steps.accept(new ParsedMove(new Line(line.number(), match.group("move")), meaning.apply(match)));
        }
    }

    private static UnaryOperator<Game> klondikeSolverMove(Matcher match) {
        if (match.group("draws") != null) {
            List<Move> draws = Collections.nCopies(Integer.parseInt(match.group("draws")), Move.DRAW);
            return game -> game.play(draws);
        }
        if (match.group("flip") != null) {
            Pile column = LogNotation.pile(match.group("flip").charAt(0));
            return game -> requireFlip(game, column);
        }
        if (match.group("from") == null) {
            return game -> game.play(Move.RECYCLE);
        }
        int cards = Integer.parseInt(Objects.requireNonNullElse(match.group("cards"), "1"));
        return transfer(
                match.group("from").charAt(0),
                match.group("to").charAt(0),
                (position, from, to) -> MoveRequest.ofRun(position, from, to, cards));
    }

    /** Cards turn by themselves here, so a written flip only has to be true. */
    private static Game requireFlip(Game game, Pile column) {
        if (game.undo().position().column(column).faceDown().size()
                == game.position().column(column).faceDown().size()) {
            throw MoveRequest.refuse(
                    "F" + column.symbol(), Reason.CARD_NOT_THERE, "the last move turned no card in " + column);
        }
        return game;
    }

    private static UnaryOperator<Game> arrow(Matcher match) {
        if (match.group("card") == null) {
            return ForeignMoves::drawOrRecycle;
        }
        Card card = CardText.parse(match.group("card"));
        char from = match.group("from").charAt(0);
        char to = match.group("to").charAt(0);
        return ParsedMove.playing(position -> {
            // The waste's letter is also that of the diamonds.
            boolean fromWaste = from == 'D' && position.foundationHeight(card.suit()) < card.rank();
            return checkSuits(new Move.Transfer(card, fromWaste ? Pile.WASTE : pile(from), pile(to)), from, to);
        });
    }

    private static Game drawOrRecycle(Game game) {
        return game.play(game.position().drawOrRecycle());
    }

    private static Game recycleAndDraw(Game game) {
        return (game.position().stock().isEmpty() ? game.play(Move.RECYCLE) : game).play(Move.DRAW);
    }

    /** Picks the card of a move that names only its piles. */
    private interface Picker {
        Move.Transfer pick(Position position, Pile from, Pile to);
    }

    /** A move between piles, each given by our symbol for it or, for a foundation, by its suit. */
    private static UnaryOperator<Game> transfer(char from, char to, Picker picker) {
        return ParsedMove.playing(position -> checkSuits(
                CardText.suit(from)
                        .map(suit -> MoveRequest.ofFoundation(position, suit, pile(to)))
                        .orElseGet(() -> picker.pick(position, pile(from), pile(to))),
                from,
                to));
    }

    private static Pile pile(char symbol) {
        return CardText.suit(symbol).isPresent() ? Pile.FOUNDATION : LogNotation.pile(symbol);
    }

    private static Move checkSuits(Move.Transfer move, char from, char to) {
        char suit = move.card().suit().letter();
        if (move.from() == Pile.FOUNDATION && from != suit || move.to() == Pile.FOUNDATION && to != suit) {
            throw MoveRequest.refuse(
                    move.toString(),
                    Reason.NOT_NEXT_ON_FOUNDATION,
                    "the move names the foundation of another suit than that of " + move.card());
        }
        return move;
    }
}
