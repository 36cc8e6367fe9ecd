package klondike;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a game is played for: the whole win, or less. It is one of the {@link Rules}. Immutable. */
public final class Goal {
    private static final int PACK = Suit.values().length * Card.KING;

    /** Every card is home. */
    public static final Goal WIN = new Goal(List.of(), PACK);

    /** A face-down card is turned, or one more card is home. A game that cannot meet this is stuck. */
    public static final Goal PROGRESS = new Goal(List.of(), 0);

    private static final String RANKS =
            "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings";

    private final List<Card> cards;
    private final int count;

    private Goal(List<Card> cards, int count) {
        this.cards = cards;
        this.count = count;
    }

    /**
     * {@return the goal that a text names}
     *
     * @param text cards that are to be home, such as {@code 9H} or {@code 2S,3D}; a rank or a suit, such as {@code aces} or
     *     {@code hearts}; how many cards are to be home; {@code progress}; or {@code win}
     * @throws IllegalArgumentException if it is none of those
     */
    public static Goal parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (name.equals("win") || name.equals("progress")) {
            return name.equals("win") ? WIN : PROGRESS;
        }
        if (name.matches("\\d\\d?")) {
            int count = Integer.parseInt(name);
            if (count < 1 || count > PACK) {
                throw new IllegalArgumentException("a goal is 1 to " + PACK + " cards, not " + count);
            }
            return new Goal(List.of(), count);
        }
        List<Card> named = Card.pack().stream()
                .filter(card -> name.equals(rankName(card)) || name.equals(suitName(card)))
                .toList();
        return of(
                named.isEmpty()
                        ? Stream.of(name.split("[ ,]++", -1)).map(Card::parse).toList()
                        : named);
    }

    /** A card can be home only with the lower ones of its suit, so the highest of each suit says it all. */
    private static Goal of(List<Card> cards) {
        List<Card> highest = Stream.of(Suit.values())
                .flatMap(suit ->
                        cards.stream()
                                .filter(card -> card.suit() == suit)
                                .max(Comparator.comparingInt(Card::rank))
                                .stream())
                .toList();
        return highest.stream().mapToInt(Card::rank).sum() == PACK ? WIN : new Goal(highest, 0);
    }

    /** {@return the highest card of each suit that is to be home; none if the goal does not name its cards} */
    public List<Card> cards() {
        return cards;
    }

    /**
     * {@return how many cards are to be home, whichever they are; 0 if the goal names its cards}
     *
     * @param start where the attempt starts, from which {@link #PROGRESS} counts
     */
    public int count(Position start) {
        Objects.requireNonNull(start, "start");
        return equals(PROGRESS) ? Math.min(PACK, start.cardsHome() + 1) : count;
    }

    /** Whether a position meets this goal, however many moves that took. */
    boolean isMet(Position start, Position now) {
        return now.cardsHome() >= count(start)
                        && cards.stream().allMatch(card -> now.foundationHeight(card.suit()) >= card.rank())
                || equals(PROGRESS) && faceDown(now) < faceDown(start);
    }

    private static int faceDown(Position position) {
        return position.columns().stream()
                .mapToInt(column -> column.faceDown().size())
                .sum();
    }

    private static String rankName(Card card) {
        return RANKS.split(" ", -1)[card.rank() - 1];
    }

    private static String suitName(Card card) {
        return card.suit().name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Goal goal && count == goal.count && cards.equals(goal.cards);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the shortest text that {@link #parse} reads as this goal. */
    @Override
    public String toString() {
        if (cards.isEmpty()) {
            return count == PACK ? "win" : count == 0 ? "progress" : Integer.toString(count);
        }
        Card first = cards.get(0);
        if (cards.size() == 1 && first.rank() == Card.KING) {
            return suitName(first);
        }
        return cards.stream().filter(card -> card.rank() == first.rank()).count() == Suit.values().length
                ? rankName(first)
                : cards.stream().map(Card::toString).collect(Collectors.joining(","));
    }
}
