package klondike.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Suit;
import klondike.picture.Sighting.Kind;

/**
 * Tells the waste from the foundations, in any layout. Each face-up card outside the columns is tried as the waste, and so is
 * none. A try earns points where it fits what all programs do: the foundations are four evenly spaced piles in a line, and the
 * waste is the stock's neighbour.
 */
final class TopPiles {
    private static final int FOUNDATIONS = Suit.values().length;

    /** A pile in the line of the foundations earns 1. This is the price of a pile, or a card, that cannot be where it is. */
    private static final double MISFIT = 3;

    /** A face-up card outside the columns. */
    record Top(Sighting sighting, Likeness face) {}

    /** It is doubtful if another try did nearly as well. */
    record Roles(Optional<Top> waste, List<Top> foundations, boolean isDoubtful) {}

    private final ColumnPlaces places;
    private final List<Top> tops;
    private final List<Sighting> others;
    private final List<Card> inColumns;

    /**
     * Prepares to choose.
     *
     * @param others the backs, the empty places, and whatever else proved to be no face
     * @param inColumns the cards that are plain to see in the columns
     */
    TopPiles(ColumnPlaces places, List<Top> tops, List<Sighting> others, List<Card> inColumns) {
        this.places = places;
        this.tops = tops;
        this.others = others;
        this.inColumns = inColumns;
    }

    Roles roles() {
        record Try(Optional<Top> waste, double points) {}
        List<Try> tries = new ArrayList<>(List.of(new Try(Optional.empty(), points(Optional.empty()))));
        tops.forEach(top -> tries.add(new Try(Optional.of(top), points(Optional.of(top)))));
        tries.sort(Comparator.comparingDouble(tried -> -tried.points));
        Try best = tries.get(0);
        return new Roles(best.waste, without(best.waste), tries.size() > 1 && tries.get(1).points > best.points - 1);
    }

    private List<Top> without(Optional<Top> waste) {
        return tops.stream().filter(top -> !waste.equals(Optional.of(top))).toList();
    }

    private double points(Optional<Top> waste) {
        List<Top> foundations = without(waste);
        List<Sighting> members =
                new ArrayList<>(foundations.stream().map(Top::sighting).toList());
        others.stream().filter(other -> other.kind() != Kind.BACK).forEach(members::add);
        double best = members.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
        for (Sighting member : members) {
            for (Offset step : stepsFrom(member, members)) {
                for (int before = 0; before < FOUNDATIONS; before++) {
                    FoundationLine line =
                            new FoundationLine(member.x() - before * step.x, member.top() - before * step.y, step);
                    best = Math.max(best, pointsOf(line, waste));
                }
            }
        }
        return best + waste.map(this::pointsAsWaste).orElse(0.0) - MISFIT * clashes(foundations);
    }

    /** From one foundation to the next. */
    private record Offset(double x, double y) {}

    private record FoundationLine(double x, double top, Offset step) {
        boolean holds(Sighting pile) {
            for (int i = 0; i < FOUNDATIONS; i++) {
                if (pile.distanceTo(x + i * step.x, top + i * step.y) < 0.18 * pile.width()) {
                    return true;
                }
            }
            return false;
        }
    }

    /** The pitch of the columns, and the way to each neighbour in the same row or under it. */
    private List<Offset> stepsFrom(Sighting pile, List<Sighting> members) {
        List<Offset> steps = new ArrayList<>(List.of(new Offset(places.pitch(), 0)));
        for (Sighting other : members) {
            Offset step = new Offset(other.x() - pile.x(), other.top() - pile.top());
            boolean isStraight = Math.min(Math.abs(step.x), Math.abs(step.y)) < 0.2 * places.cardWidth();
            double length = (step.x + step.y) / places.cardWidth();
            if (isStraight && length > 0.9 && length < 2.6) {
                steps.add(step);
            }
        }
        return steps;
    }

    private double pointsOf(FoundationLine line, Optional<Top> waste) {
        double points = 0;
        for (Top top : tops) {
            boolean isWaste = waste.equals(Optional.of(top));
            points += line.holds(top.sighting) == isWaste ? -MISFIT : isWaste ? 0 : 1;
        }
        for (Sighting other : others) {
            // An empty foundation is sometimes taken for a back, so that counts for little.
            points += !line.holds(other) ? 0 : other.kind() == Kind.BACK ? -1 : 1;
        }
        return points;
    }

    /** The stock is a back, or else an empty place. The top of a fanned waste may be two pitches from it. */
    private double pointsAsWaste(Top waste) {
        boolean showsStock = others.stream().anyMatch(other -> other.kind() == Kind.BACK);
        double pitches = others.stream()
                        .filter(other -> other.kind() == Kind.BACK || !showsStock)
                        .mapToDouble(stock -> waste.sighting.distanceTo(stock.x(), stock.top()))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY)
                / Math.max(places.pitch(), 1.2 * places.cardWidth());
        if (!showsStock) {
            return pitches < 2.4 ? 0.7 : 0.3;
        }
        return pitches < 1.7 ? 2 : pitches < 2.4 ? 0.9 : -1;
    }

    /** How many foundations would hold a card that shows somewhere else. */
    private long clashes(List<Top> foundations) {
        List<Card> elsewhere = new ArrayList<>(inColumns);
        tops.forEach(top -> elsewhere.add(top.face.likeliest()));
        return foundations.stream()
                .map(top -> top.face.likeliest())
                .filter(top ->
                        elsewhere.stream().anyMatch(card -> card.suit() == top.suit() && card.rank() < top.rank()))
                .count();
    }
}
