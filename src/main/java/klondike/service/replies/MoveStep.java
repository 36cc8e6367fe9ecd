package klondike.service.replies;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;

/** A move as data, so that a client can draw it without reading our notation. */
record MoveStep(Position before, Move move) {
    /** Each of the moves of a line, in turn. */
    static List<MoveStep> along(Position start, List<Move> line) {
        List<MoveStep> steps = new ArrayList<>();
        Position position = start;
        for (Move move : line) {
            steps.add(new MoveStep(position, move));
            position = position.play(move);
        }
        return steps;
    }

    static Type<MoveStep> type() {
        Type<Object> place = Type.plain("Place", name -> name);
        return Type.<MoveStep>object("Step")
                .key("text", Type.MOVE, MoveStep::move)
                .optional("card", Type.CARD, step -> step.transfer().map(Move.Transfer::card))
                .key("from", place, step -> step.place(Move.Transfer::from, Move.DRAW))
                .key("to", place, step -> step.place(Move.Transfer::to, Move.RECYCLE))
                .key("count", Type.NUMBER, MoveStep::count);
    }

    private Optional<Move.Transfer> transfer() {
        return move instanceof Move.Transfer transfer ? Optional.of(transfer) : Optional.empty();
    }

    /** One end of the move: a column's number, or a pile's name. For {@code atStock}, that end is the stock. */
    private Object place(Function<Move.Transfer, Pile> end, Move atStock) {
        Pile pile = transfer().map(end).orElse(Pile.WASTE);
        if (pile.isColumn()) {
            return pile.index() + 1;
        }
        return move.equals(atStock) ? "stock" : pile == Pile.WASTE ? "waste" : "foundation";
    }

    private int count() {
        if (move instanceof Move.Transfer transfer && transfer.from().isColumn()) {
            List<Card> run = before.column(transfer.from()).faceUp();
            return run.size() - run.indexOf(transfer.card());
        }
        return move instanceof Move.Transfer
                ? 1
                : Math.abs(before.play(move).stock().size() - before.stock().size());
    }
}
