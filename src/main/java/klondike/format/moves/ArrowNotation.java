package klondike.format.moves;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/** Reads lonelybot's arrows. {@code AH:6>H} moves the ace of hearts from column 6 to its foundation, and {@code =} draws. */
public final class ArrowNotation {
    private static final Pattern MOVE = ForeignMoves.nextMove("=|(?<card>" + CardText.PATTERN + "):(?<from>"
            + ForeignMoves.SUIT_OR_COLUMN + ")[▸►>→](?<to>" + ForeignMoves.SUIT_OR_COLUMN + ")");

    private ArrowNotation() {}

    /** Passes each move of a line to the consumer. */
    public static void read(Line line, Consumer<ParsedMove> moves) {
        ForeignMoves.read(line, MOVE, "lonelybot's look like AH:6>H or =", ArrowNotation::action, moves);
    }

    private static UnaryOperator<Game> action(Matcher match) {
        if (match.group("card") == null) {
            return ForeignMoves::drawOrRecycle;
        }
        Card card = CardText.parse(match.group("card"));
        char from = match.group("from").charAt(0);
        char to = match.group("to").charAt(0);
        return ParsedMove.playing(position -> {
            // D stands both for the waste and for the foundation of diamonds, so see where the card is.
            boolean fromWaste = from == 'D' && position.foundationHeight(card.suit()) < card.rank();
            return ForeignMoves.checkSuits(
                    new Move.Transfer(card, fromWaste ? Pile.WASTE : ForeignMoves.pile(from), ForeignMoves.pile(to)),
                    from,
                    to);
        });
    }
}
