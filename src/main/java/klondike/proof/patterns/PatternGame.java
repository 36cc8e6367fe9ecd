package klondike.proof.patterns;

import java.util.ArrayList;
import java.util.List;
import klondike.Card;
import klondike.Column;
import klondike.Position;
import klondike.spelling.Rule;

/** One deal and its rules, played on {@link Pattern}s in place of positions. */
public final class PatternGame {
    /** For each column, the cards that can be locked in it, deepest first. */
    final long[][] columns;

    /** The waste and then the stock, in the order of drawing. */
    final long[] talon;

    final int draw;
    final boolean cardsBack;

    private final Position position;

    /** For each column, the same cards as one set. */
    private final long[] columnSets;

    public PatternGame(Position position) {
        this.position = position;
        Rule.refuseChallenge(position.rules());
        draw = position.rules().draw();
        cardsBack = position.rules().allowsCardsBack();
        columns = new long[position.columns().size()][];
        columnSets = new long[columns.length];
        for (int i = 0; i < columns.length; i++) {
            Column column = position.columns().get(i);
            List<Card> cards = joined(column.faceDown(), column.faceUp().subList(0, column.isEmpty() ? 0 : 1));
            columns[i] = cards.stream().mapToLong(CardSets::of).toArray();
            columnSets[i] = CardSets.of(cards);
        }
        talon = joined(position.waste(), position.stock()).stream()
                .mapToLong(CardSets::of)
                .toArray();
    }

    private static List<Card> joined(List<Card> first, List<Card> second) {
        List<Card> cards = new ArrayList<>(first);
        cards.addAll(second);
        return cards;
    }

    public Position position() {
        return position;
    }

    /** The pattern of the starting position. */
    public Pattern start() {
        long locked = 0;
        for (int i = 0; i < columns.length; i++) {
            boolean loneKing = columns[i].length == 1 && (columnSets[i] & CardSets.KINGS) != 0;
            locked |= loneKing ? 0 : columnSets[i];
        }
        long home = 0;
        for (Card top : position.foundationTops()) {
            home |= CardSets.upTo(CardSets.of(top));
        }
        long exact = CardSets.of(position.waste()) | CardSets.of(position.stock());
        int recycles = position.passesLeft().isPresent() ? position.passesLeft().getAsInt() - 1 : Pattern.UNLIMITED;
        return new Pattern(locked, home, exact, 0, position.waste().size(), recycles);
    }

    /** How many cards of a column are locked in a pattern. They are always its deepest. */
    int lockedIn(int column, Pattern pattern) {
        return Long.bitCount(pattern.locked() & columnSets[column]);
    }

    /** The heads of a pattern's columns. Its other locked cards are face down. */
    public long heads(Pattern pattern) {
        long heads = 0;
        for (int i = 0; i < columns.length; i++) {
            int depth = lockedIn(i, pattern);
            heads |= depth == 0 ? 0 : columns[i][depth - 1];
        }
        return heads;
    }

    /** Whether a proof may answer for {@code inner} with {@code outer}. */
    public boolean covers(Pattern outer, Pattern inner) {
        return includes(outer, inner) && !loosensSafeCard(outer, inner);
    }

    /** Whether every position of {@code inner} is one of {@code outer}, or a harder version of one. */
    boolean includes(Pattern outer, Pattern inner) {
        if (outer.locked() != inner.locked()
                || outer.home() != (inner.home() & ~outer.loose())
                || outer.exact() != (inner.exact() & ~outer.loose())
                || (inner.loose() & ~outer.loose()) != 0) {
            return false;
        }
        int waste = outer.exact() == inner.exact() ? inner.waste() : wasteAmong(outer.exact(), inner);
        return waste >= 0 && outer.recyclesLeftAt(waste, draw) >= inner.recycles();
    }

    /**
     * A safe card that is home may not become loose again. Sending it home is a pattern's only listed move, so if that
     * could lead back to the same pattern, the pattern would prove itself.
     */
    private static boolean loosensSafeCard(Pattern outer, Pattern inner) {
        for (long rest = inner.home() & outer.loose(); rest != 0; rest &= rest - 1) {
            if (CardSets.isSafe(Long.lowestOneBit(rest), inner.home())) {
                return true;
            }
        }
        return false;
    }

    /**
     * How many cards of a pattern's waste are among those that another keeps exact. It is -1 if a kept card comes after a
     * loosened one, which would regroup the draws; at draw 1 there are no groups.
     */
    private int wasteAmong(long kept, Pattern pattern) {
        int passed = 0;
        int waste = 0;
        boolean loosened = false;
        for (long card : talon) {
            if ((card & kept) != 0) {
                if (loosened && draw > 1) {
                    return -1;
                }
                waste += passed++ < pattern.waste() ? 1 : 0;
            } else if ((card & pattern.exact()) != 0) {
                loosened = true;
                passed++;
            }
        }
        return waste;
    }
}
