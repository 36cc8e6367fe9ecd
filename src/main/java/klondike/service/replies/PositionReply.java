package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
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
    public static Type<PositionReply> type() {
        return Type.<PositionReply>object("PositionReply")
                .key(
                        "position",
                        Type.TEXT,
                        reply -> reply.played.deal().mask(reply.position().toString()))
                .key("view", Type.TEXT, PositionReply::view)
                .key("legal", Type.MOVE.list(), reply -> reply.view.legalMoves())
                .key("score", Type.NUMBER, reply -> reply.played.game().score())
                .key(
                        "result",
                        Type.oneOf("", Words.result(true), Words.result(false)),
                        reply -> Words.result(reply.played.game().isWon()))
                .key(
                        "movesInWords",
                        Type.TEXT.list(),
                        reply -> reply.forEachMove(move -> Narration.instruction(reply.position(), move)))
                .key("board", boardType(), reply -> reply)
                .key("state", Type.TEXT, reply -> StateText.write(reply.played))
                .keysOf(Type.rules(), reply -> reply.position().rules())
                .key("named", boardType(), reply -> new PositionReply(reply.played, reply.played.named()))
                .key("start", Type.TEXT, reply -> reply.played.deal().headers())
                .key("played", Type.MOVE.list(), reply -> reply.played.game().moves())
                .key(
                        "log",
                        Type.TEXT,
                        reply -> reply.played.deal().log(reply.played.game().moves()))
                .key("turns", Type.NUMBER.list().list(), reply -> reply.forEachMove(reply::unknownTurnedBy))
                .key("finish", Type.MOVE.list(), PositionReply::finish)
                .key(
                        "steps",
                        MoveStep.type().list(),
                        reply -> reply.forEachMove(move -> new MoveStep(reply.position(), move)))
                .optional(
                        "movesLeft",
                        Type.NUMBER,
                        reply -> Optional.of(reply.position().movesLeft())
                                .filter(OptionalInt::isPresent)
                                .map(OptionalInt::getAsInt));
    }

    /** A view as data, in the shape that {@code JsonDeal} reads. */
    static Type<PositionReply> boardType() {
        Type<List<? extends Optional<? extends Card>>> cards =
                Type.CARD.orNull().list();
        Type<Piled> columns = Type.<Piled>object("Column")
                .key("down", cards, column -> column.view.faceDown(column.pile))
                .key("up", Type.CARD.list(), column -> column.view.faceUp(column.pile));
        return Type.<PositionReply>object("Board")
                .key(
                        "columns",
                        columns.list(),
                        reply -> Pile.COLUMNS.stream()
                                .map(pile -> new Piled(reply.view, pile))
                                .toList())
                .key("stock", cards, reply -> reply.view.stock())
                .key("waste", cards, reply -> reply.view.waste())
                .key("foundations", Type.CARD.list(), reply -> reply.position().foundationTops())
                .count("passesLeft", reply -> reply.view.passesLeft())
                .optional("learnt", Type.CARD.list(), reply -> Optional.of(reply.played.learnt()));
    }

    private record Piled(PlayerView view, Pile pile) {}

    private Position position() {
        return played.position();
    }

    private <T> List<T> forEachMove(Function<Move, T> value) {
        return view.legalMoves().stream().map(value).toList();
    }

    private List<Move> finish() {
        Game game = played.game();
        return game.canAutoFinish()
                ? game.autoFinish().moves().stream().skip(game.moveCount()).toList()
                : List.of();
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
}
