package klondike.service.replies;

import java.util.List;
import klondike.Move;
import klondike.Pile;
import klondike.PlayerView;
import klondike.Position;
import klondike.format.deals.PlayedGame;
import klondike.format.deals.StateText;
import klondike.wording.Narration;
import klondike.wording.Words;

/** Where a game stands and which moves are legal, so that a client needs no rules of its own. */
public record PositionReply(PlayedGame played, PlayerView view) {
    public JsonObject json() {
        Position position = played.position();
        List<Move> legal = position.legalMoves();
        return new JsonObject()
                .with("position", played.deal().mask(position.toString()))
                .with("view", view)
                .with("legal", legal)
                .with("score", played.game().score())
                .with("result", Words.result(position.isWon()))
                .with(
                        "movesInWords",
                        legal.stream()
                                .map(move -> Narration.instruction(position, move))
                                .toList())
                .with("board", board())
                .with("state", StateText.write(played));
    }

    /** The view as data, in the shape that {@code JsonDeal} reads. */
    private JsonObject board() {
        List<JsonObject> columns = Pile.COLUMNS.stream()
                .map(column ->
                        new JsonObject().with("down", view.faceDown(column)).with("up", view.faceUp(column)))
                .toList();
        return new JsonObject()
                .with("columns", columns)
                .with("stock", view.stock())
                .with("waste", view.waste())
                .with("foundations", played.position().foundationTops())
                .with("passesLeft", view.passesLeft());
    }
}
