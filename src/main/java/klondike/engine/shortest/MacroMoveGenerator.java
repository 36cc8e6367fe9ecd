package klondike.engine.shortest;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.function.Consumer;
import klondike.engine.state.CardBits;
import org.jspecify.annotations.Nullable;

/**
 * Lists the {@link MacroMove}s of a state. One of them always begins a shortest win, if there is a win.
 *
 * <p>A macro move takes one card from where it started, in a column or the talon. Every other move is put off until a
 * macro move needs it, which never makes a line longer:
 *
 * <ul>
 *   <li>A free card goes home only to free the card or the column under it, or to let a higher card follow; or, if the goal is
 *       less than a whole win, in a last macro move that {@linkplain #finish meets it}.
 *   <li>A run moves from a parent to that parent's twin only as the parent goes home. Until then, whatever was to lie on
 *       the parent can lie on its twin.
 *   <li>A card comes back from its foundation only just before a card is laid on it, or another comes back. Cards
 *       that could come back in either order do so highest first. One that has served may go home again in the same macro
 *       move: 6C comes back to hold 5D, and returns once 5D has shifted to 6S. It may even come back again. Only a way of
 *       taking cards back that is {@linkplain #isLongWayRound longer than another} is left out.
 * </ul>
 *
 * <p>Putting a move off changes neither the order in which the talon's cards are taken, nor which cards come back. So
 * the argument holds under a pass limit and with no cards back, and those rules only leave macro moves out.
 */
final class MacroMoveGenerator {
    private final StartTables start;
    private final MacroMove macro;

    /**
     * By the cards that are home, the cheapest state that taking cards back has reached from the state being listed: its
     * cost, and below that its {@linkplain CostedState#crossings crossings}. The {@link #next} generators share it.
     */
    private final Long2LongOpenHashMap cheapest;

    /**
     * The generator that carries on after this one takes a card back from a foundation. It is made when first needed.
     */
    private @Nullable MacroMoveGenerator next;

    private Consumer<MacroMove> visitor = ignored -> {};
    private CostedState from;
    private long covered;

    /** The face-up cards that are uncovered, or that might be by sending free cards home. */
    private long mayHold;

    /**
     * The cards that this macro move has taken back, and that have not served yet. A card serves when another is laid
     * on it, or when the one below it in its suit comes back too.
     */
    private long idle;

    /** The last card that this macro move has taken back, as a set; 0 if there is none. */
    private long lastTakenBack;

    MacroMoveGenerator(StartTables start) {
        this(start, null, new Long2LongOpenHashMap());
    }

    private MacroMoveGenerator(StartTables start, @Nullable MacroMove previous, Long2LongOpenHashMap cheapest) {
        this.cheapest = cheapest;
        this.start = start;
        this.macro = new MacroMove(start, previous);
        this.from = macro.result;
    }

    void list(CostedState state, Consumer<MacroMove> listener) {
        cheapest.clear();
        list(state, 0, 0, listener);
    }

    private void list(CostedState state, long stillIdle, long last, Consumer<MacroMove> listener) {
        from = state;
        idle = stillIdle;
        lastTakenBack = last;
        visitor = listener;
        covered = state.covered();

        macro.stockMoves = 0;
        macro.waste = state.waste;
        long mayBeHome = mayBeHome();
        mayHold = state.faceUp() & ~state.coveredBy(state.free & ~mayBeHome);
        boolean roomForKing = state.hasEmptyColumn() || (state.free & mayBeHome & CardBits.KINGS) != 0;
        long mayBeLaid = CardBits.withTwins(mayHold) >>> 4 | (roomForKing ? CardBits.KINGS : 0);
        for (long tops = start.layout.allowsCardsBack() ? CardBits.tops(state.home) & mayBeLaid : 0;
                tops != 0;
                tops &= tops - 1) {
            int card = CardBits.lowest(tops);
            if (!CardBits.has(state.unneeded(state.home ^ CardBits.bit(card)), card)) {
                toTableau(card);
            }
        }
        if (!start.goal.isWholeWin() && start.goal.cardsLeft(state.home) <= Long.bitCount(mayBeHome ^ state.home)) {
            finish(start.goal.cards() & ~state.home, mayBeHome & ~state.home & ~idle);
        }
        long movable = movable();
        long mayGoHome = CardBits.next(mayBeHome) & movable;
        for (long heads = state.heads() & (mayGoHome | mayBeLaid & movable); heads != 0; heads &= heads - 1) {
            fromColumn(CardBits.lowest(heads));
        }
        fromTalon(mayGoHome, mayBeLaid & movable);
    }

    /**
     * The cards that may move next. Taking a card back is of use only if something is then laid on it. So only a card
     * that fits on it may move, unless its twin is covered, in which case the run on the twin could shift onto it.
     */
    private long movable() {
        return lastTakenBack == 0 || (CardBits.withTwins(lastTakenBack) & covered) != 0
                ? CardBits.ALL
                : CardBits.withTwins(lastTakenBack) >>> 4;
    }

    /** The cards that are home, and the free cards that could follow them if nothing covered those. */
    private long mayBeHome() {
        long home = from.home;
        for (long more; (more = CardBits.next(home) & from.free) != 0; ) {
            home |= more;
        }
        return home;
    }

    /**
     * Lists each way to meet the goal with free cards alone. If the goal counts cards, this adds them in rising order, and so
     * comes to each set once.
     *
     * @param cards those that have been chosen to go home
     * @param candidates those that may be
     */
    private void finish(long cards, long candidates) {
        if (start.goal.cardsLeft(from.home | cards) > 0) {
            long higher = -Math.max(1, Long.highestOneBit(cards));
            for (long rest = CardBits.next(from.home | cards) & candidates & higher; rest != 0; rest &= rest - 1) {
                finish(cards | Long.lowestOneBit(rest), candidates);
            }
        } else if (cards != 0 && (cards & ~candidates) == 0) {
            clearWay(CardBits.highest(cards), MacroMove.HOME, cards);
        }
    }

    private void fromColumn(int card) {
        toHome(card);
        // Moving the base of a column turns no card, so it is of use only while a king may need the column. It cannot
        // wait until no column is empty, because one macro move may take several kings back.
        long waitingKings = CardBits.KINGS & ~from.free;
        if (start.layout.beneath(card) != 0 || !CardBits.has(CardBits.KINGS, card) && waitingKings != 0) {
            toTableau(card);
        }
    }

    private void fromTalon(long mayGoHome, long mayBeLaid) {
        int size = Integer.bitCount(from.places);
        long safe = CardBits.next(from.home) & from.unneeded(from.home);
        for (long cards = start.talonCards(from.places) & (mayGoHome | mayBeLaid); cards != 0; cards &= cards - 1) {
            int card = CardBits.lowest(cards);
            macro.waste = start.layout.index(card, from.places) + 1;
            macro.stockMoves = start.stockMoves(size, from.waste, macro.waste);
            if (macro.stockMoves < StartTables.UNREACHABLE
                    && (from.recyclesLeft > 0 || start.recycles(size, from.waste, macro.waste) == 0)) {
                if (CardBits.has(mayGoHome, card)) {
                    toHome(card);
                }
                if (CardBits.has(mayBeLaid & ~safe, card)) {
                    toTableau(card);
                }
            }
        }
    }

    private void toHome(int card) {
        clearWay(card, MacroMove.HOME, upTo(card));
    }

    private void toTableau(int card) {
        if (!CardBits.has(CardBits.KINGS, card)) {
            for (long parents = CardBits.parents(CardBits.withTwins(CardBits.bit(card))) & mayHold;
                    parents != 0;
                    parents &= parents - 1) {
                clearWay(card, CardBits.lowest(parents), toUncover(CardBits.lowest(parents)));
            }
        } else if (from.hasEmptyColumn()) {
            clearWay(card, MacroMove.EMPTY_COLUMN, 0);
        } else {
            for (long kings = from.free & CardBits.KINGS; kings != 0; kings &= kings - 1) {
                clearWay(card, MacroMove.EMPTY_COLUMN, upTo(CardBits.lowest(kings)));
            }
        }
    }

    /** The card and the lower cards of its suit that are not home yet. All must go home for it to do so. */
    private long upTo(int card) {
        return CardBits.suitUpTo(card) & ~from.home;
    }

    /** The cards that must go home for the card on this one to go home; none if this one is uncovered. */
    private long toUncover(int card) {
        return CardBits.has(covered, card) ? upTo(from.cardOn(card)) : 0;
    }

    /** Lists each way to move a card to a target, given the cards that must go home for that. */
    private void clearWay(int card, int target, long sentHome) {
        macro.card = card;
        macro.target = target;
        findWaysHome(sentHome, sentHome, 0);
    }

    /**
     * Finds each way to get the cards of {@code sentHome} home. A card that covers one of them must either go home as
     * well, or shift to the twin of the card that it covers. Both choices involve only lower ranks, so the highest card
     * is dealt with first.
     *
     * @param unchecked the cards of {@code sentHome} that may still be covered
     * @param shifted the cards that have been chosen to shift, each with the run on it
     */
    private void findWaysHome(long sentHome, long unchecked, long shifted) {
        long own = macro.target == MacroMove.HOME ? CardBits.bit(macro.card) : 0;
        if ((sentHome & ~(from.free & ~idle | own)) != 0) {
            return;
        }
        for (long rest = unchecked & covered; rest != 0; ) {
            int card = CardBits.highest(rest);
            rest ^= CardBits.bit(card);
            int blocker = from.cardOn(card);
            if (!CardBits.has(sentHome, blocker)) {
                if (CardBits.has(from.faceUp() & ~sentHome, card ^ 1)) {
                    long more = toUncover(card ^ 1) & ~sentHome;
                    findWaysHome(sentHome | more, rest | more, shifted | CardBits.bit(blocker));
                }
                long more = upTo(blocker) & ~sentHome;
                findWaysHome(sentHome | more, rest | more, shifted);
                return;
            }
        }
        complete(sentHome, shifted);
    }

    /**
     * Works out the resulting state and visits the macro move. If the card only came back from a foundation, the macro
     * move is not over, and the next generator carries on.
     */
    private void complete(long sentHome, long shifted) {
        CostedState state = macro.result;
        macro.sentHome = sentHome;
        state.copy(from);
        state.recyclesLeft -= start.recycles(Integer.bitCount(from.places), from.waste, macro.waste);
        state.waste = macro.waste;
        state.cost += macro.stockMoves + Long.bitCount(shifted);
        state.crossed ^= CardBits.withTwins(shifted);
        state.lift(macro.card);
        state.sendHome(sentHome);
        if (macro.target != MacroMove.HOME) {
            state.lay(macro.card, macro.target);
            state.cost++;
        }
        long stillIdle = idle & ~state.covered();
        long moved = CardBits.bit(macro.card);
        if (CardBits.has(from.home, macro.card)) {
            boolean inOrder = (lastTakenBack & stillIdle) == 0 || moved < lastTakenBack;
            if (inOrder && (lastTakenBack == 0 || !isLongWayRound(state))) {
                next = next == null ? new MacroMoveGenerator(start, macro, cheapest) : next;
                next.list(state, stillIdle & ~CardBits.successors(moved) | moved, moved, visitor);
            }
        } else if (stillIdle == 0) {
            state.playSafeCards();
            visitor.accept(macro);
        }
    }

    /**
     * Whether the same cards have been home for fewer moves, even after one more for each pair that was crossed
     * differently then. No shortest line passes through this state if so; {@link Shard} has the argument. It also ends
     * every circle of cards that come back and go home again.
     */
    private boolean isLongWayRound(CostedState state) {
        long reached = (long) state.cost << Integer.SIZE | state.crossings();
        long best = Math.min(reached, cheapest.getOrDefault(state.home, reached));
        cheapest.put(state.home, best);
        return (best >>> Integer.SIZE) + Integer.bitCount((int) (best ^ reached)) < state.cost;
    }
}
