package klondike.format.moves;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.format.text.Line;

/**
 * One entry of a move list, parsed but not yet played.
 *
 * @param written the entry as it was written, and its line
 * @param action plays it; throws {@link klondike.IllegalMoveException} if the rules refuse
 */
public record ParsedMove(Line written, UnaryOperator<Game> action) {
    /** The action that works out a move from the position, and plays it. */
    static UnaryOperator<Game> playing(Function<Position, Move> resolver) {
        return game -> game.play(resolver.apply(game.position()));
    }
}
