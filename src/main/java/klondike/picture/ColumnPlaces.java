package klondike.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import klondike.Pile;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.picture.Sighting.Kind;

/**
 * Where the seven columns lie. Their heads are level and evenly spaced, like the teeth of a comb. So may those of the top row
 * be, but only columns are fanned downwards.
 *
 * @param left the middle of the first column
 * @param pitch the distance from each column to the next
 * @param top the top edge of every column
 */
record ColumnPlaces(double left, double pitch, double top, double cardWidth, List<Sighting> sightings) {
    private static final int COLUMNS = Pile.COLUMNS.size();

    /** A program that draws no empty places leaves holes in the comb. */
    private static final int MOST_HOLES = 3;

    /** A head, and the number of its tooth. */
    private record Tooth(int number, Sighting head) {}

    /**
     * Throws {@link FormatException} unless there are seven columns.
     *
     * @param isFace takes a closer look at what was sighted as a face
     */
    static ColumnPlaces among(List<Sighting> sightings, Predicate<Sighting> isFace) {
        if (sightings.isEmpty()) {
            throw noTable();
        }
        double width = PileFinder.usualWidth(sightings);
        ColumnPlaces anywhere = new ColumnPlaces(0, 0, 0, width, sightings);
        List<Sighting> heads = sightings.stream()
                .filter(sighting -> sighting.kind() == Kind.HEAD)
                .toList();
        List<Tooth> best = List.of();
        for (Sighting first : heads) {
            for (Sighting second : heads) {
                double pitch = second.x() - first.x();
                if (pitch > 0.9 * width && pitch < 2.6 * width && anywhere.isLevel(first.top(), second)) {
                    List<Tooth> comb = anywhere.comb(first, second, heads);
                    best = anywhere.merit(comb) > anywhere.merit(best) ? comb : best;
                }
            }
        }
        if (best.size() < 4) {
            throw noTable();
        }
        return anywhere.fittedTo(anywhere.withoutSidePiles(best, isFace));
    }

    static FormatException noTable() {
        return new FormatException(Code.NO_TABLE, "no Klondike table was found in the picture");
    }

    double x(int column) {
        return left + column * pitch;
    }

    /** What was seen in a column: as a rule, just its uncovered card or its empty place. */
    List<Sighting> ends(int column) {
        return sightings.stream()
                .filter(sighting ->
                        sighting.kind() != Kind.HEAD && Math.abs(sighting.x() - x(column)) < 0.4 * cardWidth)
                .filter(sighting -> isLevel(top, sighting) || (sighting.top() > top && !isOwnPile(sighting)))
                .toList();
    }

    /** A pile may lie well under a column, and then it has a head of its own. */
    private boolean isOwnPile(Sighting card) {
        return card.top() > top + 2 * cardWidth
                && firstUnder(card.x(), card.top(), true)
                        .filter(head -> isLevel(card.top(), head))
                        .isPresent()
                && firstUnder(card.x(), top, false).filter(card::equals).isEmpty();
    }

    /** The cards and places that are no part of a column. */
    List<Sighting> otherPiles() {
        List<Sighting> others = new ArrayList<>(sightings);
        others.removeIf(sighting -> sighting.kind() == Kind.HEAD);
        for (int column = 0; column < COLUMNS; column++) {
            others.removeAll(ends(column));
        }
        return others;
    }

    private boolean isLevel(double height, Sighting sighting) {
        return Math.abs(sighting.top() - height) < 0.2 * cardWidth;
    }

    private Optional<Sighting> firstUnder(double x, double height, boolean isHead) {
        return sightings.stream()
                .filter(sighting -> (sighting.kind() == Kind.HEAD) == isHead)
                .filter(sighting -> Math.abs(sighting.x() - x) < 0.3 * cardWidth)
                .filter(sighting -> sighting.top() > height - 0.3 * cardWidth)
                .min(Comparator.comparingDouble(Sighting::top));
    }

    /** Goes on from two neighbours in both directions, as long as there are heads at their pitch. */
    private List<Tooth> comb(Sighting first, Sighting second, List<Sighting> heads) {
        List<Tooth> teeth = new ArrayList<>(List.of(new Tooth(0, first), new Tooth(1, second)));
        for (int step : new int[] {1, -1}) {
            int holes = 0;
            for (int number = step > 0 ? 2 : -1; holes <= MOST_HOLES; number += step) {
                Tooth from = teeth.get(0);
                Tooth to = teeth.get(teeth.size() - 1);
                double x = from.head.x()
                        + (number - from.number) * (to.head.x() - from.head.x()) / (to.number - from.number);
                Optional<Sighting> head = heads.stream()
                        .filter(other -> Math.abs(other.x() - x) < 0.2 * cardWidth && isLevel(first.top(), other))
                        .findFirst();
                if (head.isPresent()) {
                    teeth.add(step > 0 ? teeth.size() : 0, new Tooth(number, head.get()));
                } else {
                    holes++;
                }
            }
        }
        return teeth;
    }

    /** How much some piles look like columns. Where that does not tell, the lower row wins. */
    private double merit(List<Tooth> teeth) {
        double merit = 0;
        for (Tooth tooth : teeth) {
            Optional<Sighting> end = firstUnder(tooth.head.x(), tooth.head.top(), false);
            boolean isFanned = end.filter(card -> card.kind() == Kind.FACE && !isLevel(tooth.head.top(), card))
                    .isPresent();
            merit += (isSidePile(tooth.head) ? 0.3 : isFanned ? 2 : 1) + tooth.head.top() / cardWidth / 100;
        }
        return merit;
    }

    /** A pile that has no end, or ends face down, or has another close under it, is no column. */
    private boolean isSidePile(Sighting head) {
        return firstUnder(head.x(), head.top(), false)
                        .filter(end -> end.kind() != Kind.BACK || !isLevel(head.top(), end))
                        .isEmpty()
                || firstUnder(head.x(), head.top() + cardWidth, true)
                        .filter(next -> next.top() < head.top() + 3 * cardWidth)
                        .isPresent();
    }

    /** The stock and the foundations may stand beside the columns, and at their pitch. */
    private List<Tooth> withoutSidePiles(List<Tooth> comb, Predicate<Sighting> isFace) {
        Predicate<Sighting> isBeside = head -> isSidePile(head)
                || firstUnder(head.x(), head.top(), false)
                        .filter(end -> end.kind() == Kind.FACE && !isFace.test(end))
                        .isPresent();
        List<Tooth> teeth = comb;
        while (span(teeth) > COLUMNS && isBeside.test(teeth.get(0).head)) {
            teeth = teeth.subList(1, teeth.size());
        }
        while (span(teeth) > COLUMNS && isBeside.test(teeth.get(teeth.size() - 1).head)) {
            teeth = teeth.subList(0, teeth.size() - 1);
        }
        return teeth;
    }

    private static int span(List<Tooth> teeth) {
        return teeth.get(teeth.size() - 1).number - teeth.get(0).number + 1;
    }

    /** Fits a line to the teeth by least squares. Empty columns at the ends are taken from the width of the top row. */
    private ColumnPlaces fittedTo(List<Tooth> teeth) {
        double meanNumber = teeth.stream().mapToInt(Tooth::number).average().orElseThrow();
        double meanX = 0, meanTop = 0, covariance = 0, variance = 0;
        for (Tooth tooth : teeth) {
            meanX += tooth.head.x() / teeth.size();
            meanTop += tooth.head.top() / teeth.size();
            covariance += (tooth.number - meanNumber) * tooth.head.x();
            variance += (tooth.number - meanNumber) * (tooth.number - meanNumber);
        }
        double fittedPitch = covariance / variance;
        double first = meanX + (teeth.get(0).number - meanNumber) * fittedPitch;
        int columns = span(teeth);
        while (columns < COLUMNS && hasPileAt(first - fittedPitch)) {
            first -= fittedPitch;
            columns++;
        }
        while (columns < COLUMNS && hasPileAt(first + columns * fittedPitch)) {
            columns++;
        }
        if (columns != COLUMNS) {
            throw new FormatException(
                    Code.OTHER_COLUMNS, "the picture shows " + columns + " columns, and Klondike has " + COLUMNS);
        }
        return new ColumnPlaces(first, fittedPitch, meanTop, cardWidth, sightings);
    }

    private boolean hasPileAt(double x) {
        return sightings.stream().anyMatch(sighting -> Math.abs(sighting.x() - x) < 0.3 * cardWidth);
    }
}
