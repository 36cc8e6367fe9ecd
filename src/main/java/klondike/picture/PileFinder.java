package klondike.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import klondike.engine.portable.PortableMath;
import klondike.picture.Sighting.Kind;

/**
 * Finds the piles in a picture, wherever they lie. A network looks at a small copy, cell by cell. Each cell that is near the head
 * of a pile, or on an uncovered card, votes for where that is and how wide. Votes that agree are averaged.
 */
final class PileFinder {
    /** The side of a cell, in the pixels of the copy. */
    private static final int CELL = 8;

    /** The network is surest of cards of this width. It gives a width as 4 times the logarithm of its ratio to this. */
    private static final int BEST_WIDTH = 24;

    /** The pixels in the first copy. Its cards are of any width from 10 to 50, unless the table is a small part of it. */
    private static final int GLANCE = 320 * 320;

    private static final int FEWEST_CARDS = 4;

    /** Two sightings that are fewer card widths apart than this are one. */
    private static final double APART = 0.88;

    // A cell's channels: the log-odds of a head, then a place, the scores of the four outcomes, and another place.
    private static final int HEAD = 0;
    private static final int NOTHING = 4;

    private static final List<Kind> UNCOVERED = List.of(Kind.FACE, Kind.BACK, Kind.PLACE);

    private record Vote(Sighting sighting, double chance) {}

    private final Pixels picture;
    private final Networks.Stack network;

    PileFinder(Pixels picture, Networks networks) {
        this.picture = picture;
        this.network = networks.piles;
    }

    /** A glance at the whole picture gives the size of the cards and where they are. Then it looks there at the best scale. */
    List<Sighting> find() {
        Cutout whole = new Cutout(0, 0, picture.width, picture.height);
        double scale = Math.sqrt((double) GLANCE / picture.width / picture.height);
        List<Sighting> glanced = ofUsualWidth(look(whole, scale));
        if (glanced.isEmpty() && scale < 0.5) {
            glanced = ofUsualWidth(look(whole, 2 * scale));
        }
        if (glanced.isEmpty()) {
            return glanced;
        }
        double width = usualWidth(glanced);
        Cutout table = around(glanced, width);
        double largest = Math.sqrt(3 * GLANCE / table.width() / table.height());
        List<Sighting> found = new ArrayList<>(ofUsualWidth(look(table, Math.min(BEST_WIDTH / width, largest))));
        if (found.isEmpty()) {
            return found;
        }
        // A face that only the glance saw is kept too. It will be read closely, and dropped then if it is none.
        for (Sighting face : glanced) {
            if (face.kind() == Kind.FACE
                    && found.stream()
                            .noneMatch(other -> other.kind() != Kind.HEAD
                                    && other.distanceTo(face.x(), face.top()) < APART * width)) {
                found.add(face);
            }
        }
        return found;
    }

    /** The median width of the cards. */
    static double usualWidth(List<Sighting> sightings) {
        double[] widths = sightings.stream()
                .filter(sighting -> sighting.kind() == Kind.FACE)
                .mapToDouble(Sighting::width)
                .sorted()
                .toArray();
        return widths[widths.length / 2];
    }

    /** All the cards of a table are of one size, unlike the buttons and advertisements around it. */
    private static List<Sighting> ofUsualWidth(List<Sighting> sightings) {
        if (sightings.stream().filter(sighting -> sighting.kind() == Kind.FACE).count() < FEWEST_CARDS) {
            return List.of();
        }
        double usual = usualWidth(sightings);
        return sightings.stream()
                .filter(sighting -> Math.abs(sighting.width() / usual - 1) < 0.2)
                .toList();
    }

    /** It leaves room for a pile on each side that the glance missed. */
    private Cutout around(List<Sighting> sightings, double width) {
        double left = picture.width, top = picture.height, right = 0, bottom = 0;
        for (Sighting sighting : sightings) {
            left = Math.min(left, Math.max(-width / 3, sighting.x() - 3 * width));
            right = Math.max(right, Math.min(picture.width + width / 3, sighting.x() + 3 * width));
            top = Math.min(top, Math.max(-width / 3, sighting.top() - 2.5 * width));
            bottom = Math.max(bottom, Math.min(picture.height + width / 3, sighting.top() + 4 * width));
        }
        return new Cutout(left, top, right - left, bottom - top);
    }

    private List<Sighting> look(Cutout area, double scale) {
        double cell = CELL / scale;
        int rows = (int) (area.height() / cell) + 1;
        int columns = (int) (area.width() / cell) + 1;
        Cutout cells = new Cutout(area.left(), area.top(), columns * cell, rows * cell);
        FeatureMap map = network.apply(cells.of(picture, rows * CELL, columns * CELL));
        List<Vote> heads = new ArrayList<>();
        List<Vote> uncovered = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int at = map.at(row, column);
                double x = area.left() + (column + 0.5) * cell;
                double y = area.top() + (row + 0.5) * cell;
                double isHead = PortableMath.chance(map.values[at + HEAD]);
                heads.add(new Vote(place(Kind.HEAD, map.values, at + HEAD + 1, x, y, cell), isHead));
                double[] chances = map.chances(at + NOTHING, 1 + UNCOVERED.size());
                for (int i = 0; i < UNCOVERED.size(); i++) {
                    Sighting card = place(UNCOVERED.get(i), map.values, at + NOTHING + chances.length, x, y, cell);
                    uncovered.add(new Vote(card, chances[i + 1]));
                }
            }
        }
        List<Sighting> found = elect(heads);
        found.addAll(elect(uncovered));
        return found;
    }

    private static Sighting place(Kind kind, float[] values, int at, double x, double y, double cell) {
        double width = BEST_WIDTH * PortableMath.exp(values[at + 2] / 4) * cell / CELL;
        return new Sighting(kind, x + values[at] * cell, y + values[at + 1] * cell, width);
    }

    /** The surest vote names the kind, and gathers the votes near it. Then the next surest of the rest does. */
    private static List<Sighting> elect(List<Vote> votes) {
        List<Vote> left =
                new ArrayList<>(votes.stream().filter(vote -> vote.chance > 0.1).toList());
        left.sort(Comparator.comparingDouble(vote -> -vote.chance));
        List<Sighting> found = new ArrayList<>();
        while (!left.isEmpty() && left.get(0).chance > 0.4) {
            Sighting first = left.get(0).sighting;
            double sum = 0, x = 0, top = 0, width = 0;
            for (Vote vote : left) {
                if (first.distanceTo(vote.sighting.x(), vote.sighting.top()) < 0.2 * first.width()) {
                    sum += vote.chance;
                    x += vote.chance * vote.sighting.x();
                    top += vote.chance * vote.sighting.top();
                    width += vote.chance * vote.sighting.width();
                }
            }
            found.add(new Sighting(first.kind(), x / sum, top / sum, width / sum));
            left.removeIf(vote -> first.distanceTo(vote.sighting.x(), vote.sighting.top()) < APART * first.width());
        }
        return found;
    }
}
