package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Pile;
import klondike.format.played.PlayedGame;

/** The position in a picture, and what in it a person should check. */
public record ReadReply(PlayedGame game, List<Doubt> doubtful) {
    /**
     * A card that may have been misread, or else a count: of a column's face-down cards, or of the stock.
     *
     * @param pile empty for the stock
     */
    public record Doubt(Optional<Pile> pile, Optional<Card> card) {}

    /** A doubt, with the place of its card among those that the board lists for its pile. */
    private record PlacedDoubt(Doubt doubt, Optional<Integer> index) {}

    public static Type<ReadReply> type() {
        Type<PlacedDoubt> doubts = Type.<PlacedDoubt>object("Doubt")
                .optional(
                        "column",
                        Type.NUMBER,
                        placed -> placed.doubt.pile.filter(Pile::isColumn).map(column -> column.index() + 1))
                .optional("pile", Type.oneOf("", "stock", "waste", "foundation"), placed -> nameOf(placed.doubt.pile))
                .optional("index", Type.NUMBER, PlacedDoubt::index)
                .optional("card", Type.CARD, placed -> placed.doubt.card);
        return Type.<ReadReply>object("ReadReply")
                .key("position", Type.TEXT, ReadReply::position)
                .key("board", PositionReply.boardType(), reply -> new PositionReply(reply.game, reply.game.named()))
                .key(
                        "doubtful",
                        doubts.list(),
                        reply -> reply.doubtful.stream().map(reply::place).toList());
    }

    /** The position line, with {@code <??>} for each card that does not show. */
    public String position() {
        return game.named().toString();
    }

    private static Optional<String> nameOf(Optional<Pile> pile) {
        return pile.isEmpty()
                ? Optional.of("stock")
                : pile.filter(other -> !other.isColumn()).map(other -> other == Pile.WASTE ? "waste" : "foundation");
    }

    private PlacedDoubt place(Doubt doubt) {
        return new PlacedDoubt(
                doubt, doubt.card.map(card -> listed(doubt.pile.orElseThrow()).indexOf(card)));
    }

    private List<Card> listed(Pile pile) {
        return switch (pile) {
            case WASTE -> game.position().waste();
            case FOUNDATION -> game.position().foundationTops();
            default -> game.position().column(pile).faceUp();
        };
    }
}
