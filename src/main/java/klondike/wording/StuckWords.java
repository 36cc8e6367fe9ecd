package klondike.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import klondike.Card;
import klondike.wording.Obstacles.Obstacle;

/** Says why some cards of the columns can never move. It places no card but those that are known never to move. */
final class StuckWords {
    /** Stuck cards beyond this many are only named. */
    private static final int MOST_EXPLAINED = 3;

    private final Obstacles obstacles;

    StuckWords(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    /** A paragraph for each card of the {@link #plainestGroup}. There must be a stuck card. */
    List<String> paragraphs() {
        return plainestGroup().stream().limit(MOST_EXPLAINED).map(this::explain).toList();
    }

    /**
     * One stuck card is enough to lose. This picks the one that is easiest to understand, followed by the stuck cards that
     * it waits for, and those that they wait for.
     */
    List<Card> plainestGroup() {
        return obstacles.stuck().stream()
                .map(this::withBlockers)
                .min(Comparator.comparingLong(this::obscurity))
                .orElseThrow();
    }

    private List<Card> withBlockers(Card card) {
        List<Card> group = new ArrayList<>(List.of(card));
        for (int i = 0; i < group.size(); i++) {
            for (Obstacle obstacle : obstacles.of(group.get(i))) {
                for (Card blocker : obstacle.blockers()) {
                    if (!group.contains(blocker)) {
                        group.add(blocker);
                    }
                }
            }
        }
        return group;
    }

    /** An obstacle whose cause cannot be given is as hard on the reader as two more cards. */
    private long obscurity(List<Card> group) {
        long unclear = group.stream()
                .flatMap(card -> obstacles.of(card).stream())
                .filter(obstacle -> !obstacle.isClear())
                .count();
        return group.size() + 2 * unclear;
    }

    private String explain(Card card) {
        List<String> clauses = Obstacles.clauses(obstacles.of(card));
        String target =
                card.rank() == Card.KING ? "to an empty column" : "on " + Words.list(Obstacles.parents(card), "or");
        return card + " in " + obstacles.place(card) + " can never move. It would have to go " + target
                + ", or home after " + Obstacles.before(card) + ". But " + String.join("; ", clauses) + ".";
    }
}
