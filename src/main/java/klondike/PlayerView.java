package klondike;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a player knows of a position: everything except which <i>unseen</i> card lies where. The face-down cards of the
 * columns are unseen, unless the view is from {@link #hidingOnly}. Whether some cards of the stock and waste are too depends
 * on how the view was made.
 *
 * <p>A view keeps nothing of the hidden order, so two positions that look the same have equal views, and code that is
 * handed only a view cannot peek. Immutable.
 */
public final class PlayerView {
    /** The position with its unseen cards in the order of {@link Card#pack}. */
    private final Position sorted;

    private final List<Card> unseen;

    private PlayerView(Position position, Set<Card> hidden) {
        List<Card> cards = new ArrayList<>(Card.pack());
        cards.retainAll(hidden);
        unseen = CardList.from(cards);
        sorted = refill(position, unseen);
    }

    private static Set<Card> withFaceDown(Position position, Collection<Card> cards) {
        Set<Card> all = new HashSet<>(cards);
        for (Column column : position.columns()) {
            all.addAll(column.faceDown());
        }
        return all;
    }

    /**
     * {@return what a player who knows the order of the stock sees of a position} With unlimited passes that is fair,
     * since a player can draw through the stock and recycle at no cost.
     *
     * @param position the position
     */
    public static PlayerView of(Position position) {
        return new PlayerView(position, withFaceDown(position, List.of()));
    }

    /**
     * {@return only what a game has shown so far} Every card that a draw has turned counts as seen, and so does the waste
     * that the game started with.
     *
     * @param game the game
     */
    public static PlayerView seenIn(Game game) {
        List<Card> stock = game.position().stock();
        return new PlayerView(
                game.position(),
                withFaceDown(game.position(), stock.subList(stock.size() - game.neverDrawn(), stock.size())));
    }

    /**
     * {@return what the player of a game has seen, or can look at for nothing} That is {@link #seenIn} under a pass limit,
     * and otherwise {@link #of} its position.
     *
     * @param game the game
     */
    public static PlayerView knownIn(Game game) {
        return game.position().rules().passes().isPresent() ? seenIn(game) : of(game.position());
    }

    /**
     * {@return a view in which some cards of the stock and waste are unseen, as well as the face-down cards}
     *
     * @param position the position
     * @param cards the cards that have not been seen; face-down cards may be among them or not
     * @throws IllegalArgumentException if one is in plain sight: face up in a column, home, or on top of the waste
     */
    public static PlayerView hiding(Position position, Collection<Card> cards) {
        return hidingOnly(position, withFaceDown(position, List.copyOf(cards)));
    }

    /**
     * {@return a view in which only some cards are unseen} Any other face-down card is known, as it is after an undo.
     *
     * @param position the position
     * @param cards the cards that have not been seen
     * @throws IllegalArgumentException if one is in plain sight: face up in a column, home, or on top of the waste
     */
    public static PlayerView hidingOnly(Position position, Collection<Card> cards) {
        Set<Card> covered = withFaceDown(position, position.stock());
        covered.addAll(position.waste());
        position.wasteTop().ifPresent(covered::remove);

        for (Card card : List.copyOf(cards)) {
            if (!covered.contains(card)) {
                throw new IllegalArgumentException(card + " is in plain sight, so it cannot be unseen");
            }
        }
        return new PlayerView(position, new HashSet<>(cards));
    }

    /** {@return the unseen cards, in the order of {@link Card#pack}} */
    public List<Card> unseen() {
        return unseen;
    }

    /**
     * {@return one of the positions that look like this view}
     *
     * @param cards the {@link #unseen} cards in any order. They are laid a column at a time, deepest first, and then in the
     *     unseen places of the waste and the stock.
     * @throws IllegalArgumentException if they are not those cards
     */
    public Position arrange(List<Card> cards) {
        if (cards.size() != unseen.size()) {
            throw new IllegalArgumentException("there are " + unseen.size() + " face-down cards, not " + cards.size());
        }
        return refill(sorted, cards);
    }

    /** Puts other cards in the places that the unseen ones have in a position. */
    private Position refill(Position position, List<Card> cards) {
        Iterator<Card> next = cards.iterator();
        List<Column> columns = new ArrayList<>();
        for (Column column : position.columns()) {
            // The face-up cards are copied, since their list may share an array with the cards that were under them.
            columns.add(new Column(refill(column.faceDown(), next), List.copyOf(column.faceUp())));
        }
        List<Card> talon = refill(position.waste(), next);
        talon.addAll(refill(position.stock(), next));
        return position.withCards(columns, talon);
    }

    private List<Card> refill(List<Card> pile, Iterator<Card> next) {
        List<Card> refilled = new ArrayList<>(pile);
        refilled.replaceAll(card -> unseen.contains(card) ? next.next() : card);
        return refilled;
    }

    /** {@return the rules in force} */
    public Rules rules() {
        return sorted.rules();
    }

    /** {@return the passes through the stock that are left, the one under way included, if they are limited} */
    public OptionalInt passesLeft() {
        return sorted.passesLeft();
    }

    /** {@return every legal move, useful or not} Neither the moves nor their order depend on where an unseen card lies. */
    public List<Move> legalMoves() {
        return sorted.legalMoves();
    }

    /**
     * {@return the face-up cards of a column, deepest first}
     *
     * @param column which one
     * @throws IllegalStateException if the pile is not a column
     */
    public List<Card> faceUp(Pile column) {
        return sorted.column(column).faceUp();
    }

    /**
     * {@return the face-down cards of a column, deepest first; a card that has not been seen is empty}
     *
     * @param column which one
     * @throws IllegalStateException if the pile is not a column
     */
    public List<Optional<Card>> faceDown(Pile column) {
        return ifSeen(sorted.column(column).faceDown());
    }

    /**
     * {@return how many cards of a column are face down}
     *
     * @param column which one
     * @throws IllegalStateException if the pile is not a column
     */
    public int faceDownCount(Pile column) {
        return sorted.column(column).faceDown().size();
    }

    /**
     * {@return how many cards of a suit are on its foundation, 0 to 13}
     *
     * @param suit the suit
     */
    public int foundationHeight(Suit suit) {
        return sorted.foundationHeight(suit);
    }

    /** {@return the waste, playable card last; a card that has not been seen is empty} */
    public List<Optional<Card>> waste() {
        return ifSeen(sorted.waste());
    }

    /** {@return the stock, next card first; a card that has not been seen is empty} */
    public List<Optional<Card>> stock() {
        return ifSeen(sorted.stock());
    }

    private List<Optional<Card>> ifSeen(List<Card> cards) {
        return cards.stream()
                .map(card -> unseen.contains(card) ? Optional.<Card>empty() : Optional.of(card))
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlayerView view && sorted.equals(view.sorted) && unseen.equals(view.unseen);
    }

    @Override
    public int hashCode() {
        return sorted.hashCode();
    }

    /** Returns a position line with {@code <??>} for each unseen card. */
    @Override
    public String toString() {
        Stream<String> columns = sorted.columns().stream()
                .map(column -> names(column.faceDown()).replaceAll("\\w\\w", "<$0>") + names(column.faceUp()));
        Stream<String> others = Stream.of(sorted.waste(), sorted.stock(), sorted.foundationTops())
                .map(this::names);
        // In a browser, Collectors.joining would leave out the bars after empty columns at the start.
        return String.join("| ", Stream.concat(columns, others).toList()).strip();
    }

    private String names(List<Card> cards) {
        return cards.stream()
                .map(card -> unseen.contains(card) ? "<??> " : card + " ")
                .collect(Collectors.joining());
    }
}
