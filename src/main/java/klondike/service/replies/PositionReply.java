package klondike.service.replies;

import java.util.List;
import java.util.Optional;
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
                        "The position on one line, with its face-down cards.",
                        reply -> reply.played.deal().mask(reply.position().toString()))
                .key("view", Type.TEXT, "`board` on one line.", PositionReply::view)
                .key("legal", Type.MOVE.list(), "Every legal move, useful or not.", reply -> reply.view.legalMoves())
                .key("score", Type.NUMBER, "", reply -> reply.played.game().score())
                .key(
                        "result",
                        Type.oneOf("", Words.result(true), Words.result(false)),
                        "",
                        reply -> Words.result(reply.position().isWon()))
                .key(
                        "movesInWords",
                        Type.TEXT.list(),
                        "`legal` for a person.",
                        reply -> reply.forEachMove(move -> Narration.instruction(reply.position(), move)))
                .key("board", boardType(), "What the player knows.", reply -> reply)
                .key(
                        "state",
                        Type.TEXT,
                        "The whole game without its moves. Store it, and give it as `deal` to go on. It holds the face-down cards too.",
                        reply -> StateText.write(reply.played))
                .keysOf(Type.rules(), reply -> reply.position().rules())
                .key(
                        "named",
                        boardType(),
                        "The board with every card that `deal` names, seen or not.",
                        reply -> new PositionReply(reply.played, reply.played.named()))
                .key(
                        "start",
                        Type.TEXT,
                        "Where the game began, with its rules, as a move log with no moves.",
                        reply -> reply.played.deal().headers())
                .key(
                        "played",
                        Type.MOVE.list(),
                        "Every move since `start`, those of a log included.",
                        reply -> reply.played.game().moves())
                .key(
                        "log",
                        Type.TEXT,
                        "The game as a move log.",
                        reply -> reply.played.deal().log(reply.played.game().moves()))
                .key(
                        "turns",
                        Type.NUMBER.list().list(),
                        "For each of `legal`: which `??` of `start` it would turn, from 0. Name those cards there before you play it.",
                        reply -> reply.forEachMove(reply::unknownTurnedBy))
                .key(
                        "finish",
                        Type.MOVE.list(),
                        "Once no choice matters any more, the moves that win. Until then, none.",
                        PositionReply::finish)
                .key(
                        "steps",
                        MoveStep.type().list(),
                        "`legal` as data.",
                        reply -> reply.forEachMove(move -> new MoveStep(reply.position(), move)));
    }

    /** A view as data, in the shape that {@code JsonDeal} reads. */
    private static Type<PositionReply> boardType() {
        Type<List<? extends Optional<? extends Card>>> cards =
                Type.CARD.orNull().list();
        Type<Piled> columns = Type.<Piled>object("Column")
                .key(
                        "down",
                        cards,
                        "The face-down cards, deepest first. One that has not been seen is null.",
                        column -> column.view.faceDown(column.pile))
                .key(
                        "up",
                        Type.CARD.list(),
                        "The face-up cards that lie on them, deepest first.",
                        column -> column.view.faceUp(column.pile));
        return Type.<PositionReply>object("Board")
                .key(
                        "columns",
                        columns.list(),
                        "Seven, from the left.",
                        reply -> Pile.COLUMNS.stream()
                                .map(pile -> new Piled(reply.view, pile))
                                .toList())
                .key(
                        "stock",
                        cards,
                        "**The next card to be drawn comes first.** If your game draws with `pop()`, reverse its array.",
                        reply -> reply.view.stock())
                .key("waste", cards, "**The playable card comes last.**", reply -> reply.view.waste())
                .key(
                        "foundations",
                        Type.CARD.list(),
                        "The top card of each foundation that has one.",
                        reply -> reply.position().foundationTops())
                .key(
                        "passesLeft",
                        Type.NUMBER.orNull(),
                        "The passes that are left, the one under way included. Null if they are unlimited.",
                        reply -> Type.boxed(reply.view.passesLeft()))
                .optional(
                        "learnt",
                        Type.CARD.list(),
                        "The covered cards that the player has seen. A hint uses no other face-down card, even if `down` names it.",
                        reply -> Optional.of(reply.played.learnt()));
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
