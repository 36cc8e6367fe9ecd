package klondike.engine.shortest;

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
 *   <li>A loose card goes home only to free the card or the column under it, or to let a higher card follow.
 *   <li>A run moves from a parent to that parent's twin only as the parent goes home. Until then, whatever was to lie on
 *       the parent can lie on its twin.
 *   <li>A card comes back from its foundation only just before a card is laid on it, or another comes back. Cards
 *       that could come back in either order do so highest first. One that has served may go home again in the same macro
 *       move: 6C comes back to hold 5D, and returns once 5D has shifted to 6S.
 * </ul>
 *
 * <p>Putting a move off changes neither the order in which the talon's cards are taken, nor which cards come back. So
 * the argument holds under a pass limit and with no cards back, and those rules only leave macro moves out.
 */
final class MacroMoveGenerator {
    private final StartTables start;
    private final MacroMove macro;

    /**
     * The generator that carries on after this one takes a card back from a foundation. It is made when first needed.
     */
    private @Nullable MacroMoveGenerator next;

    private Consumer<MacroMove> visitor = ignored -> {};
    private CostedState from;
    private long covered;

    /** The cards that the macro move being built has taken back from the foundations. */
    private long takenBack;

    /** The last of those cards, as a set; 0 if there is none. */
    private long lastTakenBack;

    MacroMoveGenerator(StartTables start) {
        this(start, null);
    }

    private MacroMoveGenerator(StartTables start, @Nullable MacroMove previous) {
        this.start = start;
        this.macro = new MacroMove(start, previous);
        this.from = macro.result;
    }

    void list(CostedState state, Consumer<MacroMove> listener) {
        list(state, 0, 0, listener);
    }

    private void list(CostedState state, long back, long last, Consumer<MacroMove> listener) {
        from = state;
        takenBack = back;
        lastTakenBack = last;
        visitor = listener;
        covered = state.covered();
        macro.stockMoves = 0;
        macro.waste = state.waste;
        for (long tops = start.allowsCardsBack ? CardBits.tops(state.home) & ~back : 0; tops != 0; tops &= tops - 1) {
            int card = CardBits.lowest(tops);
            if (!CardBits.has(CardBits.safe(state.home ^ CardBits.bit(card)), card)) {
                toTableau(card);
            }
        }
        long movable = movable();
        for (long heads = state.heads() & movable; heads != 0; heads &= heads - 1) {
            fromColumn(CardBits.lowest(heads));
        }
        fromTalon(movable);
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

    private void fromColumn(int card) {
        toHome(card);
        // Moving the base of a column turns no card, so it is put off until a king needs the empty column.
        long waitingKings = CardBits.KINGS & ~from.loose;
        if (start.beneath[card] != 0
                || !CardBits.has(CardBits.KINGS, card) && waitingKings != 0 && !from.hasEmptyColumn()) {
            toTableau(card);
        }
    }

    private void fromTalon(long movable) {
        int size = Integer.bitCount(from.places);
        long safe = CardBits.next(from.home) & CardBits.safe(from.home);
        macro.waste = 0;
        for (int places = from.places; places != 0; places &= places - 1) {
            int card = start.talon[Integer.numberOfTrailingZeros(places)];
            macro.stockMoves = start.stockMoves(size, from.waste, ++macro.waste);
            if (macro.stockMoves < StartTables.UNREACHABLE
                    && CardBits.has(movable, card)
                    && start.recycles(size, from.waste, macro.waste) <= from.recyclesLeft) {
                toHome(card);
                if (!CardBits.has(safe, card)) {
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
            for (long parents = CardBits.parents(CardBits.withTwins(CardBits.bit(card))) & from.faceUp();
                    parents != 0;
                    parents &= parents - 1) {
                clearWay(card, CardBits.lowest(parents), toUncover(CardBits.lowest(parents)));
            }
        } else if (from.hasEmptyColumn()) {
            clearWay(card, MacroMove.EMPTY_COLUMN, 0);
        } else {
            for (long kings = from.loose & CardBits.KINGS; kings != 0; kings &= kings - 1) {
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
        long unused = takenBack & ~covered & ~CardBits.successors(takenBack);
        if ((sentHome & ~(from.loose & ~unused | own)) != 0) {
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
        // A card taken back must have had a card laid on it, or make way for the one below it in its suit.
        long used = covered | state.covered() | state.home;
        boolean usesLast = (lastTakenBack & ~used) == 0;
        if (CardBits.has(from.home, macro.card)) {
            if (usesLast || CardBits.bit(macro.card) < lastTakenBack) {
                next = next == null ? new MacroMoveGenerator(start, macro) : next;
                next.list(state, takenBack | CardBits.bit(macro.card), CardBits.bit(macro.card), visitor);
            }
        } else if ((takenBack & ~used & ~CardBits.successors(takenBack)) == 0) {
            state.playSafeCards();
            visitor.accept(macro);
        }
    }
}
