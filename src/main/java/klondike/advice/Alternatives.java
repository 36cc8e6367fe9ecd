package klondike.advice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Column;
import klondike.Move;
import klondike.Pile;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.state.Situation;

/** Lists the distinct choices of a view, as a player would name them. */
final class Alternatives {
    private Alternatives() {}

    /**
     * Each card that can move, or that draws can reach without turning an unseen one, has a line to its foundation and one
     * to the tableau. Where it lies in the tableau makes no difference. One more line draws until an unseen card is turned.
     * Moves that only rearrange cards are left out: those of part of a run, of a king from the base of a column, and cards back.
     */
    static List<List<Move>> of(PlayerView view) {
        Map<String, List<Move>> lines = new LinkedHashMap<>();
        Situation situation = Situation.of(view);
        List<Move> draws = new ArrayList<>();
        // Every pass after a recycle is the same, so a second one reaches nothing new.
        while (situation.turning() == 0 && Collections.frequency(draws, Move.RECYCLE) < 2) {
            Position position = situation.guess();
            for (Move move : position.legalMoves()) {
                if (move instanceof Move.Transfer transfer
                        && isProgress(transfer, position)
                        && (draws.isEmpty() || transfer.from() == Pile.WASTE)) {
                    lines.putIfAbsent(
                            name(List.of(move)),
                            Stream.concat(draws.stream(), Stream.of(move)).toList());
                }
            }
            if (position.refusal(position.drawOrRecycle()).isPresent()) {
                break;
            }
            draws.add(position.drawOrRecycle());
            situation = situation.after(List.of(position.drawOrRecycle()));
        }
        if (situation.turning() != 0) {
            lines.put(name(draws), draws);
        }
        return List.copyOf(lines.values());
    }

    /** Two lines have the same name if they move the same cards, and send the same ones home. */
    static String name(List<Move> line) {
        return line.stream()
                .map(move -> move instanceof Move.Transfer transfer
                        ? transfer.card() + (transfer.to().isColumn() ? " " : "F ")
                        : "")
                .collect(Collectors.joining());
    }

    static boolean movesCard(List<Move> line) {
        return line.stream().anyMatch(Move.Transfer.class::isInstance);
    }

    private static boolean isProgress(Move.Transfer move, Position position) {
        if (move.to() == Pile.FOUNDATION || !move.from().isColumn()) {
            return move.from() != Pile.FOUNDATION;
        }
        Column column = position.column(move.from());
        return column.faceUp().get(0).equals(move.card())
                && (move.card().rank() != Card.KING || !column.faceDown().isEmpty());
    }
}
