package klondike.service.replies;

import java.util.List;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.PlayerView;
import klondike.Position;
import klondike.format.deals.StateText;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.wording.Narration;
import klondike.wording.Words;

/** Where a game stands and which moves are legal, so that a client needs no rules of its own. */
public record PositionReply(PlayedGame played, PlayerView view) {
    public JsonObject json() {
        Game game = played.game();
        Position position = game.position();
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
                .with("board", board(view))
                .with("state", StateText.write(played))
                .withRules(position.rules())
                .with("named", board(played.named()))
                .with("start", played.deal().headers())
                .with("played", game.moves())
                .with("log", played.deal().log(game.moves()))
                .with("turns", legal.stream().map(this::unknownTurnedBy).toList())
                .with(
                        "finish",
                        game.canAutoFinish()
                                ? game.autoFinish().moves().stream()
                                        .skip(game.moveCount())
                                        .toList()
                                : List.of());
    }

    /** The places of those cards among the {@code ??} of the deal's line, from 0. */
    private List<Integer> unknownTurnedBy(Move move) {
        PartialDeal deal = played.deal();
        List<Card> turned = deal.unknownTurnedBy(played.position(), move);
        if (turned.isEmpty()) {
            return List.of();
        }
        String line = deal.filled().position().toString();
        return turned.stream()
                .map(card -> deal.mask(line.substring(0, line.indexOf(card.toString())))
                                .replaceAll("[^?]", "")
                                .length()
                        / 2)
                .toList();
    }

    /** A view as data, in the shape that {@code JsonDeal} reads. */
    private JsonObject board(PlayerView shown) {
        List<JsonObject> columns = Pile.COLUMNS.stream()
                .map(column ->
                        new JsonObject().with("down", shown.faceDown(column)).with("up", shown.faceUp(column)))
                .toList();
        return new JsonObject()
                .with("columns", columns)
                .with("stock", shown.stock())
                .with("waste", shown.waste())
                .with("foundations", played.position().foundationTops())
                .with("passesLeft", shown.passesLeft())
                .with("learnt", played.learnt());
    }
}
