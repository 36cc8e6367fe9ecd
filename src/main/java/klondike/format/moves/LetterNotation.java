package klondike.format.moves;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import klondike.Game;
import klondike.Move;
import klondike.format.text.Line;

/**
 * Reads the letters of MinimalKlondike and of lonelybot. Each pile has a letter from A to L, a move is two letters such
 * as {@code JB}, and {@code @} is a click on the stock. The two programs put the foundations in different orders, and
 * differ on whether a recycle also draws.
 */
public final class LetterNotation {
    private static final Pattern MOVE = ForeignMoves.nextMove("@|(?<from>[A-L])(?<to>[B-L])");

    /** The piles that the letters A to L stand for: the waste, the four foundations by their suits, and the columns. */
    private static final String MINIMAL_KLONDIKE_PILES = "WCDSH1234567";

    private static final String LONELYBOT_PILES = "WHDCS1234567";

    private LetterNotation() {}

    /** Passes each move of a line that MinimalKlondike wrote to the consumer. */
    public static void readMinimalKlondike(Line line, Consumer<ParsedMove> moves) {
        read(line, MINIMAL_KLONDIKE_PILES, LetterNotation::recycleAndDraw, moves);
    }

    /** Passes each move of a line that lonelybot wrote to the consumer. */
    public static void readLonelybot(Line line, Consumer<ParsedMove> moves) {
        read(line, LONELYBOT_PILES, ForeignMoves::drawOrRecycle, moves);
    }

    private static void read(Line line, String piles, UnaryOperator<Game> stockClick, Consumer<ParsedMove> moves) {
        ForeignMoves.read(
                line,
                MOVE,
                "in letters they look like JB or @",
                match -> match.group("from") == null
                        ? stockClick
                        : ForeignMoves.transfer(
                                piles.charAt(match.group("from").charAt(0) - 'A'),
                                piles.charAt(match.group("to").charAt(0) - 'A'),
                                MoveResolver::ofPile),
                moves);
    }

    /** Draws, after a recycle if the stock is empty. */
    private static Game recycleAndDraw(Game game) {
        return (game.position().stock().isEmpty() ? game.play(Move.RECYCLE) : game).play(Move.DRAW);
    }
}
