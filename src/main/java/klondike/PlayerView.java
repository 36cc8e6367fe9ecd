package klondike;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a player knows of a position: everything except which face-down card lies where. The order of the stock
 * counts as known. With unlimited passes that is fair, since a player can draw through it and recycle at no cost.
 * A view keeps nothing of the hidden order, so two positions that look the same have equal views. Immutable.
 */
public final class PlayerView {
    /** The position with its face-down cards in the order of {@link Card#pack}. */
    private final Position sorted;

    private PlayerView(Position sorted) {
        this.sorted = sorted;
    }

    /**
     * {@return what a player sees of a position}
     *
     * @param position the position
     */
    public static PlayerView of(Position position) {
        return new PlayerView(withFaceDown(position, unseen(position)));
    }

    /** {@return the face-down cards, in the order of {@link Card#pack}} */
    public List<Card> unseen() {
        return unseen(sorted);
    }

    /**
     * {@return one of the positions that look like this view}
     *
     * @param faceDown the {@link #unseen} cards in any order, to be laid a column at a time, deepest first
     * @throws IllegalArgumentException if they are not those cards
     */
    public Position arrange(List<Card> faceDown) {
        if (faceDown.size() != unseen().size()) {
            throw new IllegalArgumentException(
                    "there are " + unseen().size() + " face-down cards, not " + faceDown.size());
        }
        return withFaceDown(sorted, faceDown);
    }

    private static List<Card> unseen(Position position) {
        Set<Card> faceDown = new HashSet<>();
        position.columns().forEach(column -> faceDown.addAll(column.faceDown()));
        return Card.pack().stream().filter(faceDown::contains).toList();
    }

    private static Position withFaceDown(Position position, List<Card> cards) {
        List<Column> columns = new ArrayList<>();
        int next = 0;
        for (Column column : position.columns()) {
            columns.add(new Column(cards.subList(next, next + column.faceDown().size()), column.faceUp()));
            next += column.faceDown().size();
        }
        return position.withColumns(columns);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlayerView view && sorted.equals(view.sorted);
    }

    @Override
    public int hashCode() {
        return sorted.hashCode();
    }

    /** Returns a position line with {@code <??>} for each face-down card. */
    @Override
    public String toString() {
        Stream<String> columns = sorted.columns().stream()
                .map(column -> "<??> ".repeat(column.faceDown().size()) + names(column.faceUp()));
        Stream<String> others = Stream.of(sorted.waste(), sorted.stock(), sorted.foundationTops())
                .map(PlayerView::names);
        return Stream.concat(columns, others).collect(Collectors.joining("| ")).strip();
    }

    private static String names(List<Card> cards) {
        return cards.stream().map(card -> card + " ").collect(Collectors.joining());
    }
}
