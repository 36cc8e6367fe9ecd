package klondike.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import klondike.Card;
import klondike.Column;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.solver.Verdict;

/**
 * Exhaustive search by the plain rules, with no pruning: it tries every legal move, and knows only that the order of
 * the columns does not matter. It gives up, with "unknown", on a position that has too many states.
 */
public final class PlainSolver {
    private static final int MAX_STATES = 2_000;

    // A card lies on another, numbered 1 to 52, or on one of these.
    private static final int TABLE = 53;
    private static final int WASTE = 54;
    private static final int STOCK = 55;

    /** This is added to the support of a face-down card. */
    private static final int FACE_DOWN = 64;

    private PlainSolver() {}

    public static Verdict solve(Position start) {
        OptionalInt most = mostCardsHome(start);
        return most.isEmpty() ? Verdict.UNKNOWN : most.getAsInt() == 52 ? Verdict.WINNABLE : Verdict.UNWINNABLE;
    }

    /** The most cards that any line puts home; empty if there are too many states. */
    public static OptionalInt mostCardsHome(Position start) {
        record Unexplored(Position position, int workLeft) {}
        Queue<Unexplored> queue = new PriorityQueue<>(Comparator.comparingInt(Unexplored::workLeft));
        Set<Identity> seen = new HashSet<>(List.of(identity(start)));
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

    /** Every card move that any line of play can make; empty if there are too many states. */
    public static Optional<Set<Move.Transfer>> everyTransfer(Position start) {
        Queue<Position> queue = new ArrayDeque<>(List.of(start));
        Set<Identity> seen = new HashSet<>(List.of(identity(start)));
        Set<Move.Transfer> transfers = new HashSet<>();
        while (!queue.isEmpty()) {
            if (seen.size() >= MAX_STATES) {
                return Optional.empty();
            }
            Position position = queue.remove();
            for (Move move : position.legalMoves()) {
                if (move instanceof Move.Transfer transfer) {
                    transfers.add(transfer);
                }
                Position next = position.play(move);
                if (seen.add(identity(next))) {
                    queue.add(next);
                }
            }
        }
        return Optional.of(transfers);
    }

    /** The length of a shortest win, by breadth-first search; empty if there is none, or there are too many states. */
    public static OptionalInt fewestMoves(Position start, int maxStates) {
        return fewestMoves(start, maxStates, position -> 0);
    }

    /** The fewest moves that meet the position's goal, by breadth-first search: -1 if none do, and empty if there are too many states. */
    public static OptionalInt fewestMovesToGoal(Position start, int maxStates) {
        Queue<Game> queue = new ArrayDeque<>(List.of(Game.of(start)));
        Set<Identity> seen = new HashSet<>(List.of(identity(start)));
        while (!queue.isEmpty() && seen.size() < maxStates) {
            Game game = queue.remove();
            if (game.isWon()) {
                return OptionalInt.of(game.moveCount());
            }
            game.position().legalMoves().stream()
                    .map(game::play)
                    .filter(next -> seen.add(identity(next.position())))
                    .forEach(queue::add);
        }
        return queue.isEmpty() ? OptionalInt.of(-1) : OptionalInt.empty();
    }

    /** The same, but breadth-first by the moves that bring no card nearer home, which reaches larger positions. */
    public static OptionalInt fewestMovesByWaste(Position start, int maxStates) {
        return fewestMoves(start, maxStates, position -> 52 - position.cardsHome());
    }

    private static OptionalInt fewestMoves(Position start, int maxStates, ToIntFunction<Position> needed) {
        record Waiting(Position position, int moves, int least) {}
        Queue<Waiting> queue = new PriorityQueue<>(
                Comparator.comparingInt(Waiting::least).thenComparingInt(waiting -> -waiting.moves()));
        Set<Identity> expanded = new HashSet<>();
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

    /** Decides only which state is looked at first. A card in the talon counts 2, one face down 4, and one at home -1. */
    static int workLeft(Position position) {
        int work = 2 * (52 - position.cardsHome()) - position.cardsHome();
        for (Pile pile : Pile.COLUMNS) {
            Column column = position.column(pile);
            work += 2 * column.faceDown().size() - 2 * column.faceUp().size();
        }
        return work;
    }

    /**
     * A position, apart from the order of its columns.
     *
     * @param supports a character for each card, which tells what it lies on and whether it is face down; 0 if it is home
     */
    record Identity(String supports, int passesLeft) {}

    static Identity identity(Position position) {
        byte[] supports = new byte[52];
        for (Pile pile : Pile.COLUMNS) {
            Column column = position.column(pile);
            stack(supports, column.faceUp(), stack(supports, column.faceDown(), TABLE, FACE_DOWN), 0);
        }
        stack(supports, position.waste(), WASTE, 0);
        stack(supports, position.stock(), STOCK, 0);
        return new Identity(
                new String(supports, ISO_8859_1), position.passesLeft().orElse(0));
    }

    /** Records that each card lies on the one before it, and the first on the base. Returns what is then on top. */
    private static int stack(byte[] supports, List<Card> cards, int base, int mark) {
        int top = base;
        for (int i = 0; i < cards.size(); i++) {
            int number = 13 * cards.get(i).suit().ordinal() + cards.get(i).rank();
            supports[number - 1] = (byte) (top + mark);
            top = number;
        }
        return top;
    }
}
