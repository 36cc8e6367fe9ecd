package klondike.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final double MORE_THAN_DEALT = 3;
    private static final double WORTH_READING = 7;
    private static final double CLOSE = 3;

    private static final int MOST_WAYS = 4;

    /**
     * A column whose cards have yet to be named.
     *
     * @param faces from the deepest
     * @param isRunDoubtful whether it may have more or fewer face-up cards
     */
    record Divided(int faceDown, boolean isCountDoubtful, List<Likeness> faces, boolean isRunDoubtful) {}

    /** A way to divide the column: the rows of its face-up edges, from the deepest. */
    private record Way(int faceDown, List<Integer> rows, double score) {}

    private final Tableau tableau;
    private final int column;
    private final Optional<Sighting> end;
    private final Edges edges;
    private final FaceReader faceReader;

    /** The ways share most of their cards. Each is known by its own row and that of the next. */
    private final Map<List<Integer>, Likeness> faces = new HashMap<>();

    ColumnReader(Tableau tableau, int column, EdgeFinder edgeFinder, FaceReader faceReader) {
        this.tableau = tableau;
        this.column = column;
        this.end = tableau.end(column);
        this.faceReader = faceReader;
        double width = tableau.cardWidth();
        double bottom = end.map(card -> card.top() + 1.2 * width).orElse(tableau.top() + 6 * width);
        this.edges = edgeFinder.down(tableau.x(column), tableau.top() - 0.35 * width, bottom);
    }

    Divided read() {
        List<Way> ways = ways();
        double least = ways.get(0).score - WORTH_READING;
        List<Way> judged = ways.stream()
                .limit(MOST_WAYS)
                .filter(way -> way.score > least)
                .map(way -> new Way(way.faceDown, way.rows, way.score + runScore(facesOf(way))))
                .sorted(Comparator.comparingDouble(way -> -way.score))
                .toList();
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

    /** The best way for each number of face-down and face-up cards, by the edges alone. The best comes first. */
    private List<Way> ways() {
        int head = edges.rowOf(tableau.top());
        List<Chain> heads = new ArrayList<>();
        List<Chain> lasts = new ArrayList<>();
        for (int row = head - SLACK; row <= head + SLACK; row++) {
            heads.add(new Chain(row, 0, null));
        }
        Optional<Integer> last = end.filter(card -> card.kind() == Kind.FACE).map(card -> edges.rowOf(card.top()));
        for (int row = head - SLACK; row < edges.faceUp().length; row++) {
            boolean isExpected = last.isPresent() && Math.abs(row - last.get()) <= SLACK;
            if (isExpected || edges.faceUp()[row] > -2) {
                lasts.add(new Chain(row, isExpected ? 0 : -MISPLACED, null));
            }
        }
        var backs = Chain.best(edges.faceDown(), heads, 1, NARROWEST_BACK, MOST_FACE_DOWN);
        var runs = Chain.best(edges.faceUp(), lasts, -1, NARROWEST_FACE, Card.KING - 1);
        List<Way> ways = new ArrayList<>(List.of(new Way(0, List.of(), last.isPresent() ? -MISPLACED : 0)));
        for (int faceDown = 0; faceDown < backs.length; faceDown++) {
            for (var run : runs) {
                joined(faceDown, backs[faceDown], run).ifPresent(ways::add);
            }
        }
        ways.sort(Comparator.comparingDouble(way -> -way.score));
        return ways;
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
        double score = bestScore - (faceDown > column ? MORE_THAN_DEALT : 0);
        return rows.isEmpty() ? Optional.empty() : Optional.of(new Way(faceDown, rows, score));
    }

    private List<Likeness> facesOf(Way way) {
        double x = tableau.x(column);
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
        double best = run.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
        for (Card first : Card.pack()) {
            if (!run.isEmpty() && first.rank() >= run.size()) {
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
