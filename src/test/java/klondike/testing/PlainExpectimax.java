package klondike.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.format.played.PartialDeal;

/**
 * The best strategy's wins or cards home, by the plain rules and with no pruning. What a player knows is the set of arrangements that
 * agree with all that has been shown. The same moves are played in all of them, and the set splits when they show different cards.
 */
public final class PlainExpectimax {
    private final Map<Set<Object>, Integer> known = new HashMap<>();
    private final ToIntFunction<Position> worth;
    private final int worthOfWin;
    private int statesLeft;

    private PlainExpectimax(ToIntFunction<Position> worth, int worthOfWin, int maxStates) {
        this.worth = worth;
        this.worthOfWin = worthOfWin;
        statesLeft = maxStates;
    }

    /** In how many arrangements the best strategy wins; empty if there are too many states. */
    public static OptionalInt wins(PlayerView view, int maxStates) {
        return new PlainExpectimax(position -> position.isWon() ? 1 : 0, 1, maxStates).total(view);
    }

    /** The most cards that a strategy puts home, in all the arrangements together; empty if there are too many states. */
    public static OptionalInt cardsHome(PlayerView view, int maxStates) {
        return new PlainExpectimax(Position::cardsHome, Card.pack().size(), maxStates).total(view);
    }

    private OptionalInt total(PlayerView view) {
        int total = total(arrangements(view));
        return statesLeft < 0 ? OptionalInt.empty() : OptionalInt.of(total);
    }

    public static List<Position> arrangements(PlayerView view) {
        return orders(view.unseen()).map(view::arrange).toList();
    }

    private static Stream<List<Card>> orders(List<Card> cards) {
        if (cards.isEmpty()) {
            return Stream.of(List.of());
        }
        return cards.stream()
                .flatMap(first -> orders(cards.stream()
                                .filter(card -> !card.equals(first))
                                .toList())
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()));
    }

    /** Walks through all that can be reached without splitting the set, and takes the best move that does split it. */
    private int total(List<Position> start) {
        Set<Object> key = start.stream().map(PlainSolver::identity).collect(Collectors.toSet());
        Integer counted = known.get(key);
        if (counted != null) {
            return counted;
        }
        Queue<List<Position>> queue =
                new PriorityQueue<>(Comparator.comparingInt(set -> PlainSolver.workLeft(set.get(0))));
        Set<Object> seen = new HashSet<>(Set.of(PlainSolver.identity(start.get(0))));
        queue.add(start);
        int best = 0;
        while (!queue.isEmpty() && best < worthOfWin * start.size() && --statesLeft >= 0) {
            List<Position> set = queue.remove();
            best = Math.max(best, worth.applyAsInt(set.get(0)) * set.size());
            for (Move move : set.get(0).legalMoves()) {
                Map<List<Card>, List<Position>> parts = new LinkedHashMap<>();
                set.forEach(position -> parts.computeIfAbsent(
                                PartialDeal.turnedBy(position, move), shown -> new ArrayList<>())
                        .add(position.play(move)));
                if (parts.size() > 1) {
                    best = Math.max(
                            best, parts.values().stream().mapToInt(this::total).sum());
                } else if (seen.add(PlainSolver.identity(set.get(0).play(move)))) {
                    queue.addAll(parts.values());
                }
            }
        }
        known.put(key, best);
        return best;
    }
}
