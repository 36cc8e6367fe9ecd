package klondike.testing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import klondike.Card;
import klondike.Column;
import klondike.Move;
import klondike.Position;
import klondike.Suit;
import klondike.solver.Verdict;

/**
 * Exhaustive search by the plain rules, with no pruning: it tries every legal move, and knows only that the order of
 * the columns does not matter. It gives up, with "unknown", on a position that has too many states.
 */
public final class PlainSolver {
    private static final int MAX_STATES = 2_000;

    private PlainSolver() {}

    public static Verdict solve(Position start) {
        OptionalInt most = mostCardsHome(start);
        return most.isEmpty() ? Verdict.UNKNOWN : most.getAsInt() == 52 ? Verdict.WINNABLE : Verdict.UNWINNABLE;
    }

    /** The most cards that any line puts home; empty if there are too many states. */
    public static OptionalInt mostCardsHome(Position start) {
        record Unexplored(Position position, int workLeft) {}
        Queue<Unexplored> queue = new PriorityQueue<>(Comparator.comparingInt(Unexplored::workLeft));
        Set<String> seen = new HashSet<>(List.of(identity(start)));
        queue.add(new Unexplored(start, 0));
        int most = 0;
        while (!queue.isEmpty() && most < 52) {
            if (seen.size() >= MAX_STATES) {
                return OptionalInt.empty();
            }
            Position position = queue.remove().position();
            most = Math.max(most, position.cardsHome());
            for (Move move : position.legalMoves()) {
                Position next = position.play(move);
                if (seen.add(identity(next))) {
                    queue.add(new Unexplored(next, workLeft(next)));
                }
            }
        }
        return OptionalInt.of(most);
    }

    /** The length of a shortest win, by breadth-first search; empty if there is none, or there are too many states. */
    public static OptionalInt fewestMoves(Position start, int maxStates) {
        return fewestMoves(start, maxStates, position -> 0);
    }

    /** The same, but breadth-first by the moves that bring no card nearer home, which reaches larger positions. */
    public static OptionalInt fewestMovesByWaste(Position start, int maxStates) {
        return fewestMoves(start, maxStates, position -> 52 - position.cardsHome());
    }

    private static OptionalInt fewestMoves(Position start, int maxStates, ToIntFunction<Position> needed) {
        record Waiting(Position position, int moves, int least) {}
        Queue<Waiting> queue = new PriorityQueue<>(
                Comparator.comparingInt(Waiting::least).thenComparingInt(waiting -> -waiting.moves()));
        Set<String> expanded = new HashSet<>();
        queue.add(new Waiting(start, 0, 0));
        while (!queue.isEmpty() && expanded.size() < maxStates) {
            Waiting first = queue.remove();
            if (first.position().isWon()) {
                return OptionalInt.of(first.moves());
            }
            if (expanded.add(identity(first.position()))) {
                for (Move move : first.position().legalMoves()) {
                    Position next = first.position().play(move);
                    queue.add(new Waiting(next, first.moves() + 1, first.moves() + 1 + needed.applyAsInt(next)));
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Decides only which state is looked at first. */
    private static int workLeft(Position position) {
        int work = 2 * (position.stock().size() + position.waste().size());
        for (Column column : position.columns()) {
            work += 4 * column.faceDown().size();
        }
        for (Suit suit : Suit.values()) {
            work -= position.foundationHeight(suit);
        }
        return work;
    }

    private static String identity(Position position) {
        String[] columns = new String[7];
        Arrays.setAll(columns, i -> {
            Column column = position.columns().get(i);
            return letters(column.faceDown()) + "/" + letters(column.faceUp());
        });
        Arrays.sort(columns);
        return String.join("|", columns) + "|" + letters(position.waste()) + "|" + letters(position.stock())
                + position.passesLeft().orElse(0);
    }

    private static String letters(List<Card> cards) {
        StringBuilder letters = new StringBuilder();
        cards.forEach(card -> letters.append((char) ('A' + 13 * card.suit().ordinal() + card.rank())));
        return letters.toString();
    }
}
