package klondike.proof.patterns;

/**
 * Lists where the moves from a pattern lead. Draws, recycles, a run's move from one twin to the other, and moves of loose
 * cards alone all stay inside the pattern, and are not listed.
 *
 * <p>A real position is always <i>possible</i>: no pair of twins has more free cards lying on it than it has cards face
 * up, and at most seven columns are in use. So a move is listed if the cards are possible before it, and after it but
 * before a card is turned. Where that needs loose cards as parents, each least set of them gives a successor in which
 * they are no longer loose.
 */
public final class Successors {
    private static final int COLUMNS = 7;

    /** Is told of each move. */
    public interface Visitor {
        void visit(long card, boolean goesHome, Pattern successor);
    }

    /** The face-up cards that are not loose, the free ones among them, and how many columns have a locked card. */
    private record Tableau(long visible, long free, int lockedColumns) {
        /** The lowest pair of twins that is short of cards, when some loose cards have been laid down too. */
        long shortage(long laid) {
            return CardSets.lowestShortage(visible | laid, free | laid);
        }

        boolean fitsInColumns(long laid) {
            return lockedColumns + Long.bitCount((free | laid) & CardSets.KINGS) <= COLUMNS;
        }
    }

    private final PatternGame game;
    private final Pattern from;
    private final Visitor visitor;
    private final Tableau before;

    private Successors(PatternGame game, Pattern from, Visitor visitor) {
        this.game = game;
        this.from = from;
        this.visitor = visitor;
        long heads = game.heads(from);
        long free = CardSets.PACK & ~(from.locked() | from.home() | from.exact() | from.loose());
        before = new Tableau(free | heads, free, Long.bitCount(heads));
    }

    public static void list(PatternGame game, Pattern from, Visitor visitor) {
        new Successors(game, from, visitor).list();
    }

    private void list() {
        long safe = lowestSafeCard();
        if (safe != 0) {
            visitor.visit(safe, true, from.without(unlockedBy(safe)).withHome(from.home() | safe));
            return;
        }
        listHeads();
        listTalon();
        for (int suit = 0; suit < CardSets.SUITS.size(); suit++) {
            // The suit's first card that is neither home nor loose is the only one that may be able to go home.
            long next = Long.lowestOneBit(CardSets.suit(suit) & ~(from.home() | from.loose()));
            if ((next & before.free()) != 0) {
                toHome(next, from, before.lockedColumns());
            }
            long top = Long.highestOneBit(CardSets.suit(suit) & from.home());
            if (game.cardsBack && top != 0 && !CardSets.isSafe(top, from.home())) {
                toTableau(top, from.withHome(from.home() ^ top), before.lockedColumns());
            }
        }
    }

    /** Of the face-up or loose cards that are next and safe, the one of lowest rank, and then of the earliest suit. */
    private long lowestSafeCard() {
        long lowest = 0;
        for (int suit = 0; suit < CardSets.SUITS.size(); suit++) {
            long next = Long.lowestOneBit(CardSets.suit(suit) & ~from.home());
            if ((next & (before.visible() | from.loose())) != 0
                    && CardSets.isSafe(next, from.home())
                    && (lowest == 0
                            || CardSets.card(next).rank()
                                    < CardSets.card(lowest).rank())) {
                lowest = next;
            }
        }
        return lowest;
    }

    /** The cards that are no longer locked once a card has moved: itself, and a king that it leaves alone at the base. */
    private long unlockedBy(long card) {
        for (long[] column : game.columns) {
            if (column.length > 1 && column[1] == card) {
                return card | column[0] & CardSets.KINGS;
            }
        }
        return card;
    }

    private void listHeads() {
        for (int i = 0; i < game.columns.length; i++) {
            int depth = game.lockedIn(i, from);
            if (depth > 0 && mayMove(game.columns[i][depth - 1])) {
                long head = game.columns[i][depth - 1];
                Pattern lifted = from.without(unlockedBy(head));
                int lockedColumns = before.lockedColumns() - (depth == 1 ? 1 : 0);
                toTableau(head, lifted, lockedColumns);
                toHome(head, lifted, lockedColumns);
            }
        }
    }

    private void listTalon() {
        int under = 0;
        for (long card : game.talon) {
            if ((card & from.exact()) != 0) {
                int recycles = from.recyclesLeftAt(under + 1, game.draw);
                if (recycles >= 0 && mayMove(card)) {
                    Pattern lifted =
                            new Pattern(from.locked(), from.home(), from.exact() ^ card, from.loose(), under, recycles);
                    toTableau(card, lifted, before.lockedColumns());
                    toHome(card, lifted, before.lockedColumns());
                }
                under++;
            }
        }
    }

    /** A quick test that every card with a move passes: it is a king, has a parent about, or is next for home. */
    private boolean mayMove(long card) {
        return (card & CardSets.KINGS) != 0
                || (CardSets.parents(card) & (before.visible() | from.loose())) != 0
                || isNext(card);
    }

    private boolean isNext(long card) {
        return (CardSets.upTo(card) & ~(from.home() | from.loose())) == card;
    }

    private void toTableau(long card, Pattern lifted, int lockedColumns) {
        Tableau after = new Tableau(before.visible() | card, before.free() | card, lockedColumns);
        layParents(card, lifted, after, lifted.loose(), 0);
    }

    /** Sends a card home if it is next, after any loose cards of its suit. */
    private void toHome(long card, Pattern lifted, int lockedColumns) {
        if (isNext(card)) {
            Pattern moved = lifted.withHome(from.home() | CardSets.upTo(card));
            Tableau after = new Tableau(before.visible() & ~card, before.free() & ~card, lockedColumns);
            layParents(card, moved, after, moved.loose(), 0);
        }
    }

    /** Lays down loose cards from a pool, in each way that makes the cards possible both before and after the move. */
    private void layParents(long card, Pattern moved, Tableau after, long pool, long laid) {
        long shortage = after.shortage(laid) | before.shortage(laid);
        if (shortage == 0) {
            if (before.fitsInColumns(laid) && after.fitsInColumns(laid)) {
                visitor.visit(card, (moved.home() & card) != 0, moved.without(laid));
            }
            return;
        }
        // Take the lower of the two shortages. Its first twin is either laid down, or left out from here on.
        long first = Long.lowestOneBit(shortage);
        long second = first << 1;
        if ((pool & first) != 0) {
            layParents(card, moved, after, pool & ~first, laid | first);
        }
        if ((pool & second) != 0) {
            layParents(card, moved, after, pool & ~(first | second), laid | second);
        }
    }
}
