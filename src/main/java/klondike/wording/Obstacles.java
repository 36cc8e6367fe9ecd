package klondike.wording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Column;
import klondike.Position;

/**
 * Finds what keeps a stuck card from each of its ways out. A card can leave its column in three ways: onto either of its
 * parents, which are the two cards that it fits on, or home after the card before it in its suit. A king has an empty
 * column in place of parents. The proof says that every way is closed, and the layout often shows why.
 */
final class Obstacles {
    /**
     * Why one way out is closed, as a clause.
     *
     * @param subject what the stuck card is waiting for
     * @param predicate the rest of the clause
     * @param blockers the stuck cards that are to blame
     * @param isClear false if the clause only says that the way is closed, and cannot say why
     */
    record Obstacle(String subject, String predicate, List<Card> blockers, boolean isClear) {}

    private final Position position;
    private final List<Card> neverMoved;
    private final List<Card> neverHome;
    private final List<Card> stuck;

    Obstacles(Position position, List<Card> neverMoved, List<Card> neverHome) {
        this.position = position;
        this.neverMoved = neverMoved;
        this.neverHome = neverHome;
        this.stuck = position.columns().stream()
                .flatMap(column ->
                        cards(column).stream().filter(neverMoved::contains).reduce((lower, upper) -> upper).stream())
                .toList();
    }

    /** The topmost card of each column that never moves. */
    List<Card> stuck() {
        return stuck;
    }

    /** The obstacles to a stuck card's moves in the tableau, and then the one to its going home. */
    List<Obstacle> of(Card card) {
        List<Obstacle> obstacles = new ArrayList<>();
        if (card.rank() == Card.KING) {
            obstacles.add(
                    stuck.size() == position.columns().size()
                            ? clear("every column", "holds a stuck card", List.of())
                            : unclear("no column", "is ever empty when " + card + " could use it"));
        }
        parents(card).forEach(parent -> obstacles.add(toParent(card, parent)));
        obstacles.add(toHome(card));
        return obstacles;
    }

    /** The obstacles in words. Those with the same cause share a clause. */
    static List<String> clauses(List<Obstacle> obstacles) {
        Map<String, List<String>> subjects = new LinkedHashMap<>();
        for (Obstacle obstacle : obstacles) {
            subjects.computeIfAbsent(obstacle.predicate(), predicate -> new ArrayList<>())
                    .add(obstacle.subject());
        }
        List<String> clauses = new ArrayList<>();
        subjects.forEach((predicate, names) ->
                clauses.add(Words.list(names, "and") + " " + (names.size() == 1 ? predicate : plural(predicate))));
        return clauses;
    }

    private static String plural(String predicate) {
        return predicate
                .replaceFirst("^is ", "are ")
                .replace("use it", "use them")
                .replace("down to it", "down to them");
    }

    static List<Card> parents(Card card) {
        return Card.pack().stream().filter(card::fitsOn).toList();
    }

    /** The card that goes home before this one. No stuck card is an ace, since a proof sends home each ace that it turns. */
    static Card before(Card card) {
        return new Card(card.rank() - 1, card.suit());
    }

    private Obstacle toParent(Card card, Card parent) {
        return outOfReach(parent, card)
                .or(() -> takenByTwin(card, parent))
                .orElseGet(() -> unclear(located(parent), "is never free when " + card + " could use it"));
    }

    /** Why a card can never be the uncovered card of a column, if the layout shows that. */
    private Optional<Obstacle> outOfReach(Card card, Card waiting) {
        return columnOf(card).isPresent()
                ? buried(card, waiting)
                : homeForGood(card).or(() -> neverPlayed(card)).or(() -> withoutParent(card, waiting));
    }

    /**
     * A card from the stock or a foundation needs a parent in the tableau. If the parent is not there either, it needs a
     * parent of its own, and so on up the ranks. This looks for a rank at which both cards are out of reach.
     */
    private Optional<Obstacle> withoutParent(Card card, Card waiting) {
        List<Obstacle> causes = new ArrayList<>();
        for (List<Card> pair = parents(card); !pair.isEmpty(); pair = parents(pair.get(0))) {
            int causesBelow = causes.size();
            for (Card parent : pair) {
                Optional<Obstacle> cause =
                        buried(parent, waiting).or(() -> homeForGood(parent)).or(() -> neverPlayed(parent));
                if (cause.isEmpty() && columnOf(parent).isPresent()) {
                    return Optional.empty();
                }
                cause.ifPresent(causes::add);
            }
            if (causes.size() == causesBelow + pair.size()) {
                String link = card.fitsOn(pair.get(0)) ? "as " : "as no run can be built down to it while ";
                String predicate = "can never reach the tableau, " + link + String.join(" and ", clauses(causes));
                List<Card> blockers = causes.stream()
                        .flatMap(cause -> cause.blockers().stream())
                        .toList();
                return Optional.of(clear(located(card), predicate, blockers));
            }
        }
        return Optional.empty();
    }

    private Optional<Obstacle> homeForGood(Card card) {
        return isHome(card) && !position.rules().allowsCardsBack()
                ? Optional.of(clear(card.toString(), "is home for good", List.of()))
                : Optional.empty();
    }

    private Optional<Obstacle> buried(Card card, Card waiting) {
        return stuck.stream()
                .filter(blocker -> liesAbove(blocker, card))
                .findFirst()
                .map(blocker -> clear(
                        card.toString(),
                        "is buried under " + (blocker.equals(waiting) ? waiting + " itself" : blocker),
                        List.of(blocker)));
    }

    private Optional<Obstacle> neverPlayed(Card card) {
        return columnOf(card).isEmpty() && neverMoved.contains(card)
                ? Optional.of(clear(card.toString(), "can never be played from " + place(card), List.of()))
                : Optional.empty();
    }

    /**
     * A card's twin has the same rank and colour, and so the same parents. Suppose that the twin never goes home, and that
     * one parent is out of reach. Then once the twin lies on the other parent, it stays there. That shuts the card out if
     * the twin is there already, or lies above the card and so must move first.
     */
    private Optional<Obstacle> takenByTwin(Card card, Card parent) {
        Card twin = otherOfColour(card);
        Optional<Obstacle> otherParent = outOfReach(otherOfColour(parent), card);
        if (otherParent.isEmpty() || !neverHome.contains(twin)) {
            return Optional.empty();
        }
        List<Card> blockers = otherParent.get().blockers();
        boolean taken = position.columns().stream()
                .map(Column::faceUp)
                .anyMatch(run -> run.contains(parent) && run.contains(twin));
        if (taken) {
            return Optional.of(clear(located(parent), "is taken for good by " + twin, blockers));
        }
        return liesAbove(twin, card)
                ? Optional.of(
                        clear(located(parent), "is needed for good by " + twin + ", which must move first", blockers))
                : Optional.empty();
    }

    /** Any lower card of the suit that never goes home keeps this one out. One under the card itself is the plainest. */
    private Obstacle toHome(Card card) {
        Card before = before(card);
        List<Card> lower = Stream.iterate(card.rank() - 1, rank -> rank >= Card.ACE, rank -> rank - 1)
                .map(rank -> new Card(rank, card.suit()))
                .toList();
        Optional<Card> culprit = Stream.concat(
                        lower.stream().filter(other -> neverMoved.contains(other) && liesAbove(card, other)),
                        lower.stream().filter(neverMoved::contains))
                .findFirst();
        if (culprit.isEmpty()) {
            return lower.stream()
                    .filter(neverHome::contains)
                    .reduce((higher, lowest) -> lowest)
                    .map(lowest -> lowest.equals(before) ? "" : "must follow " + located(lowest) + ", which ")
                    .map(link -> unclear(located(before), link + "can never go home"))
                    .orElseGet(() -> unclear(located(before), "is never home while " + card + " is uncovered"));
        }
        Card first = culprit.get();
        Obstacle cause = buried(first, card)
                .or(() -> neverPlayed(first))
                .orElseGet(() -> clear(first.toString(), "is stuck too", List.of(first)));
        return first.equals(before)
                ? cause
                : clear(before.toString(), "must follow " + first + ", which " + cause.predicate(), cause.blockers());
    }

    private static Obstacle clear(String subject, String predicate, List<Card> blockers) {
        return new Obstacle(subject, predicate, blockers, true);
    }

    private static Obstacle unclear(String subject, String predicate) {
        return new Obstacle(subject, predicate, List.of(), false);
    }

    private static Card otherOfColour(Card card) {
        return Card.pack().stream()
                .filter(other -> other.rank() == card.rank()
                        && other.suit() != card.suit()
                        && other.suit().isRed() == card.suit().isRed())
                .findFirst()
                .orElseThrow();
    }

    private boolean liesAbove(Card upper, Card lower) {
        return position.columns().stream()
                .map(Obstacles::cards)
                .anyMatch(cards -> cards.contains(lower) && cards.indexOf(upper) > cards.indexOf(lower));
    }

    private boolean isHome(Card card) {
        return card.rank() <= position.foundationHeight(card.suit());
    }

    /** Such as "8S (column 2)" or "8S (stock)". */
    String located(Card card) {
        return card + " (" + place(card).replace("the ", "") + ")";
    }

    /** Such as "column 2" or "the stock". */
    String place(Card card) {
        return columnOf(card)
                .map(index -> "column " + (index + 1))
                .orElse(isHome(card) ? "the foundation" : position.waste().contains(card) ? "the waste" : "the stock");
    }

    private Optional<Integer> columnOf(Card card) {
        List<Column> columns = position.columns();
        return IntStream.range(0, columns.size())
                .filter(index -> cards(columns.get(index)).contains(card))
                .boxed()
                .findFirst();
    }

    private static List<Card> cards(Column column) {
        return Stream.concat(column.faceDown().stream(), column.faceUp().stream())
                .toList();
    }
}
