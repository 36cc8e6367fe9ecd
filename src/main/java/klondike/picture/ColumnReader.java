package klondike.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import klondike.Card;
import klondike.engine.portable.PortableMath;
import klondike.picture.EdgeFinder.Edges;
import klondike.picture.Sighting.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column. Its edges may allow several ways to divide it into cards. The faces are read for each likely way, and the
 * one is taken whose edges and faces together make the best run.
 */
final class ColumnReader {
    /** One more than a column is dealt, so that a game which has more is not read as Klondike. */
    private static final int MOST_FACE_DOWN = 7;

    // The narrowest gaps, in rows, that a face-down and a face-up card can be seen in.
    private static final int NARROWEST_BACK = 3;
    private static final int NARROWEST_FACE = 6;

    /** How many rows an edge may be from where the pile finder put it, at no cost. */
    private static final int SLACK = 4;

    // All scores are logarithms of odds.
    private static final double MISPLACED = 4;
    private static final double MORE_THAN_DEALT = 6;
    private static final double ODD_SPACING = 6;
    private static final double WORTH_READING = 7;
    private static final double CLOSE = 3;

    private static final int MOST_WAYS = 4;

    /** A program closes up a column to make it fit only if it has at least this many cards. */
    private static final int LONG = 5;

    /**
     * A column whose cards have yet to be named.
     *
     * @param faces from the deepest
     * @param isRunDoubtful whether it may have more or fewer face-up cards
     */
    record Divided(int faceDown, boolean isCountDoubtful, List<Likeness> faces, boolean isRunDoubtful) {}

    /** A way to divide the column: the rows of its face-up edges, from the deepest. */
    private record Way(int faceDown, List<Integer> rows, double score) {}

    private final ColumnPlaces places;
    private final int column;

    /** Where the pile finder saw an uncovered card. */
    private final List<Sighting> ends;

    private final Edges edges;
    private final FaceReader faceReader;
    private final List<Way> ways;

    /** The ways share most of their cards. Each is known by its own row and that of the next. */
    private final Map<List<Integer>, Likeness> faces = new HashMap<>();

    ColumnReader(ColumnPlaces places, int column, EdgeFinder edgeFinder, FaceReader faceReader) {
        this.places = places;
        this.column = column;
        this.ends = places.ends(column).stream()
                .filter(end -> end.kind() == Kind.FACE)
                .toList();
        this.faceReader = faceReader;
        double width = places.cardWidth();
        // With no card in sight, a face may still have been missed under the longest run of backs.
        double bottom = ends.stream().mapToDouble(Sighting::top).max().orElse(places.top() + 3.5 * width) + 1.2 * width;
        this.edges = edgeFinder.down(places.x(column), places.top() - 0.35 * width, bottom);
        this.ways = ways();
    }

    /** The rows from one face-down card to the next, by the edges alone; 0 if there is none. */
    double backSpacing() {
        return backSpacing(ways.get(0));
    }

    private double backSpacing(Way way) {
        return way.faceDown == 0 ? 0 : (double) (way.rows.get(0) - edges.rowOf(places.top())) / way.faceDown;
    }

    /** The backs of a table are spaced alike, so it takes the usual {@link #backSpacing}, or 0 if there is none. */
    Divided read(double usualSpacing) {
        List<Way> likely = rescored(ways, way -> isOdd(way, usualSpacing) ? -ODD_SPACING : 0);
        double least = likely.get(0).score - WORTH_READING;
        List<Way> judged = rescored(
                likely.stream()
                        .limit(MOST_WAYS)
                        .filter(way -> way.score > least)
                        .toList(),
                way -> runScore(facesOf(way)));
        Way best = judged.get(0);
        List<Way> close =
                judged.stream().filter(way -> way.score > best.score - CLOSE).toList();
        return new Divided(
                best.faceDown,
                best.faceDown > column
                        || close.stream()
                                .anyMatch(way ->
                                        way.faceDown != best.faceDown || way.rows.isEmpty() != best.rows.isEmpty()),
                facesOf(best),
                close.stream().anyMatch(way -> way.rows.size() != best.rows.size()));
    }

    private boolean isOdd(Way way, double usualSpacing) {
        if (way.faceDown == 0 || usualSpacing == 0) {
            return false;
        }
        double excess = backSpacing(way) - usualSpacing;
        double allowed = usualSpacing / 4 + 2.0 / way.faceDown;
        return excess > allowed || (excess < -allowed && way.faceDown + way.rows.size() < LONG);
    }

    /** The best comes first. */
    private static List<Way> rescored(List<Way> ways, ToDoubleFunction<Way> more) {
        return ways.stream()
                .map(way -> new Way(way.faceDown, way.rows, way.score + more.applyAsDouble(way)))
                .sorted(Comparator.comparingDouble(way -> -way.score))
                .toList();
    }

    /** The best way for each number of face-down and face-up cards, by the edges alone. The best comes first. */
    private List<Way> ways() {
        int head = edges.rowOf(places.top());
        List<Chain> heads = new ArrayList<>();
        List<Chain> lasts = new ArrayList<>();
        for (int row = head - SLACK; row <= head + SLACK; row++) {
            heads.add(new Chain(row, 0, null));
        }
        for (int row = head - SLACK; row < edges.faceUp().length; row++) {
            boolean isExpected = isNearAnEnd(row);
            if (isExpected || edges.faceUp()[row] > -2) {
                lasts.add(new Chain(row, isExpected ? 0 : -MISPLACED, null));
            }
        }
        var backs = Chain.best(edges.faceDown(), heads, 1, NARROWEST_BACK, MOST_FACE_DOWN);
        var runs = Chain.best(edges.faceUp(), lasts, -1, NARROWEST_FACE, Card.KING - 1);
        List<Way> all = new ArrayList<>(List.of(new Way(0, List.of(), ends.isEmpty() ? 0 : -MISPLACED)));
        for (int faceDown = 0; faceDown < backs.length; faceDown++) {
            for (var run : runs) {
                joined(faceDown, backs[faceDown], run).ifPresent(all::add);
            }
        }
        return rescored(all, way -> way.faceDown > column ? -MORE_THAN_DEALT : 0);
    }

    private boolean isNearAnEnd(int row) {
        return ends.stream().anyMatch(end -> Math.abs(row - edges.rowOf(end.top())) <= SLACK);
    }

    /** Joins a chain of backs to a chain of faces, at the best row for the first face. */
    private Optional<Way> joined(int faceDown, @Nullable Chain[] backs, @Nullable Chain[] runs) {
        Chain best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int row = 0; row < backs.length; row++) {
            Chain above = backs[row];
            Chain below = runs[row];
            if (above != null && below != null) {
                double score = above.score() + Chain.evidence(edges.faceUp()[row]) + below.score();
                if (score > bestScore) {
                    best = below;
                    bestScore = score;
                }
            }
        }
        List<Integer> rows = new ArrayList<>();
        for (Chain link = best; link != null; link = link.before()) {
            rows.add(link.row());
        }

        return rows.isEmpty() ? Optional.empty() : Optional.of(new Way(faceDown, rows, bestScore));
    }

    private List<Likeness> facesOf(Way way) {
        double x = places.x(column);
        List<Likeness> run = new ArrayList<>();
        for (int i = 0; i < way.rows.size(); i++) {
            run.add(faces.computeIfAbsent(
                    way.rows.subList(i, Math.min(i + 2, way.rows.size())),
                    rows -> rows.size() == 1
                            ? faceReader.uncovered(x, edges.placeOf(rows.get(0)))
                            : faceReader.coveredBelow(x, edges.placeOf(rows.get(0)), edges.placeOf(rows.get(1)))));
        }
        return run;
    }

    /** How much better than chance some faces fit the best run. A card that fits counts for it, and any other against. */
    private static double runScore(List<Likeness> run) {
        if (run.isEmpty()) {
            return 0;
        }
        double best = Double.NEGATIVE_INFINITY;
        for (Card first : Card.pack()) {
            if (first.rank() >= run.size()) {
                double score =
                        run.get(0).score(first) + PortableMath.log(Card.pack().size());
                for (int i = 1; i < run.size(); i++) {
                    boolean isRed = first.suit().isRed() == (i % 2 == 0);
                    score += PortableMath.log(2 * Card.KING * run.get(i).chanceOf(first.rank() - i, isRed));
                }
                best = Math.max(best, score);
            }
        }
        return best;
    }
}
