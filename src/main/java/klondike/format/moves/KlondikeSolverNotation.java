package klondike.format.moves;

import java.util.Collections;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.Refusal.Reason;
import klondike.format.text.Line;

/**
 * Reads Klondike-Solver's moves. {@code 5C} moves a card from column 5 to the foundation of clubs, {@code 21-2} moves two
 * cards from column 2 to column 1, {@code DR3} draws three times, {@code NEW} recycles, and {@code F5} turns the
 * face-down card of column 5. KSolve writes the same words, but its {@code DR3} turns three cards.
 */
public final class KlondikeSolverNotation {
    private static final Pattern MOVE = ForeignMoves.nextMove(
            "(?:DR(?<draws>[1-9]\\d?)|NEW|F(?<flip>[1-7])|(?<from>W|" + ForeignMoves.SUIT_OR_COLUMN + ")(?<to>"
                    + ForeignMoves.SUIT_OR_COLUMN + ")(?:-(?<cards>[1-9]\\d?))?)(?= |$)");

    private KlondikeSolverNotation() {}

    /** Passes each move of a line that Klondike-Solver wrote to the consumer. */
    public static void read(Line line, Consumer<ParsedMove> moves) {
        read(line, KlondikeSolverNotation::draw, moves);
    }

    /** Passes each move of a line that KSolve wrote to the consumer. */
    public static void readKSolve(Line line, Consumer<ParsedMove> moves) {
        read(line, KlondikeSolverNotation::turnCards, moves);
    }

    private static void read(Line line, BiFunction<Game, Integer, Game> drawing, Consumer<ParsedMove> moves) {
        ForeignMoves.read(
                line,
                MOVE,
                "Klondike-Solver's look like 5C, 21-2, DR1, F5 or NEW",
                match -> action(match, drawing),
                moves);
    }

    private static Game draw(Game game, int draws) {
        return game.play(Collections.nCopies(draws, Move.DRAW));
    }

    /** Draws until exactly this many cards are turned. The last draw from the stock may turn fewer than the others. */
    private static Game turnCards(Game game, int cards) {
        int perDraw = game.position().rules().draw();
        Game after = draw(game, (cards + perDraw - 1) / perDraw);
        if (game.position().stock().size() - after.position().stock().size() != cards) {
            throw MoveResolver.refuse(
                    "DR" + cards, Reason.CARD_NOT_THERE, "no number of draws turns just that many cards here");
        }
        return after;
    }

    private static UnaryOperator<Game> action(Matcher match, BiFunction<Game, Integer, Game> drawing) {
        if (match.group("draws") != null) {
            int count = Integer.parseInt(match.group("draws"));
            return game -> drawing.apply(game, count);
        }
        if (match.group("flip") != null) {
            Pile column = LogNotation.pile(match.group("flip").charAt(0));
            return game -> requireFlip(game, column);
        }
        if (match.group("from") == null) {
            return game -> game.play(Move.RECYCLE);
        }
        int cards = Integer.parseInt(Objects.requireNonNullElse(match.group("cards"), "1"));
        return ForeignMoves.transfer(
                match.group("from").charAt(0),
                match.group("to").charAt(0),
                (position, from, to) -> MoveResolver.ofRun(position, from, to, cards));
    }

    /** Our rules turn an uncovered card as part of the move before, so only check that this happened. */
    private static Game requireFlip(Game game, Pile column) {
        if (game.undo().position().column(column).faceDown().size()
                == game.position().column(column).faceDown().size()) {
            throw MoveResolver.refuse(
                    "F" + column.symbol(), Reason.CARD_NOT_THERE, "the last move turned no card in " + column);
        }
        return game;
    }
}
