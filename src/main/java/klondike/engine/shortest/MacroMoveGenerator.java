package klondike.engine.shortest;

import java.util.function.Consumer;
import klondike.engine.state.CardBits;
import org.jspecify.annotations.Nullable;

/**
 * Lists the steps from a stage. Among them is always the first of some shortest line.
 *
 * <p>A step takes one card from its first place, in the tableau or the talon. Every other move is put off until a step
 * needs it, which never makes a line longer:
 *
 * <ul>
 *   <li>A loose card goes home only to free the card or the column under it, or to let a higher card follow.
 *   <li>A run moves from a parent to that parent's twin only as the parent goes home. Until then, whatever was to lie on
 *       the parent can lie on its twin.
 *   <li>A card comes back from its foundation only just before a card is laid on it, or another comes back. Cards
 *       that could come back in either order do so highest first.
 * </ul>
 */
final class MacroMoveGenerator {
    private final StartTables start;
    private final MacroMove step;

    /** Lists what may follow when this one's step takes a card back. */
    private @Nullable MacroMoveGenerator next;

    private Consumer<MacroMove> visitor = ignored -> {};
    private CostedState from;
    private long covered;

    /** The cards taken back since the last real step, and the last of them. */
    private long takenBack;

    private long lastBack;

    MacroMoveGenerator(StartTables start) {
        this(start, null);
    }

    private MacroMoveGenerator(StartTables start, @Nullable MacroMove previous) {
        this.start = start;
        this.step = new MacroMove(start, previous);
        this.from = step.stage;
    }

    void list(CostedState stage, Consumer<MacroMove> listener) {
        list(stage, 0, 0, listener);
    }

    private void list(CostedState stage, long back, long last, Consumer<MacroMove> listener) {
        from = stage;
        takenBack = back;
        lastBack = last;
        visitor = listener;
        covered = stage.covered();
        step.turns = 0;
        step.waste = stage.waste;
        for (long tops = CardBits.tops(stage.home); tops != 0; tops &= tops - 1) {
            int card = CardBits.lowest(tops);
            if (!CardBits.has(CardBits.safe(stage.home ^ CardBits.bit(card)), card)) {
                toTableau(card);
            }
        }
        long movable = movable();
        for (long bases = stage.bases() & movable; bases != 0; bases &= bases - 1) {
            fromColumn(CardBits.lowest(bases));
        }
        fromTalon(movable);
    }

    /** A card taken back must be covered: by the step's own card or, if its twin is covered, by the run on that. */
    private long movable() {
        return lastBack == 0 || (CardBits.withTwins(lastBack) & covered) != 0
                ? CardBits.ALL
                : CardBits.withTwins(lastBack) >>> 4;
    }

    private void fromColumn(int card) {
        toHome(card);
        // A column's last card stays until a king wants the room.
        long waitingKings = CardBits.KINGS & ~from.loose;
        if (start.beneath[card] != 0
                || !CardBits.has(CardBits.KINGS, card) && waitingKings != 0 && !from.hasEmptyColumn()) {
            toTableau(card);
        }
    }

    private void fromTalon(long movable) {
        int size = Integer.bitCount(from.places);
        long safe = CardBits.next(from.home) & CardBits.safe(from.home);
        step.waste = 0;
        for (int places = from.places; places != 0; places &= places - 1) {
            int card = start.talon[Integer.numberOfTrailingZeros(places)];
            step.turns = start.turns(size, from.waste, ++step.waste);
            if (step.turns < StartTables.UNREACHABLE && CardBits.has(movable, card)) {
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
            for (long hosts = CardBits.parents(CardBits.withTwins(CardBits.bit(card))) & from.faceUp();
                    hosts != 0;
                    hosts &= hosts - 1) {
                clearWay(card, CardBits.lowest(hosts), toUncover(CardBits.lowest(hosts)));
            }
        } else if (from.hasEmptyColumn()) {
            clearWay(card, MacroMove.EMPTY_COLUMN, 0);
        } else {
            for (long kings = from.loose & CardBits.KINGS; kings != 0; kings &= kings - 1) {
                clearWay(card, MacroMove.EMPTY_COLUMN, upTo(CardBits.lowest(kings)));
            }
        }
    }

    /** The cards that go home if this one does. */
    private long upTo(int card) {
        return CardBits.suitUpTo(card) & ~from.home;
    }

    private long toUncover(int card) {
        return CardBits.has(covered, card) ? upTo(from.cardOn(card)) : 0;
    }

    private void clearWay(int card, int host, long raised) {
        step.card = card;
        step.host = host;
        raise(raised, raised, 0);
    }

    /**
     * Finds each way to get a set of cards home. The card on one of them must go home as well, or shift to its twin. Both
     * involve only lower ranks, so the highest card is dealt with first.
     */
    private void raise(long raised, long unchecked, long shifted) {
        long own = step.host == MacroMove.HOME ? CardBits.bit(step.card) : 0;
        if ((raised & ~(from.loose & ~takenBack | own)) != 0) {
            return;
        }
        for (long rest = unchecked & covered; rest != 0; ) {
            int card = CardBits.highest(rest);
            rest ^= CardBits.bit(card);
            int blocker = from.cardOn(card);
            if (!CardBits.has(raised, blocker)) {
                if (CardBits.has(from.faceUp() & ~raised, card ^ 1)) {
                    long more = toUncover(card ^ 1) & ~raised;
                    raise(raised | more, rest | more, shifted | CardBits.bit(blocker));
                }
                long more = upTo(blocker) & ~raised;
                raise(raised | more, rest | more, shifted);
                return;
            }
        }
        take(raised, shifted);
    }

    private void take(long raised, long shifted) {
        CostedState stage = step.stage;
        step.raised = raised;
        stage.copy(from);
        stage.waste = step.waste;
        stage.cost += step.turns + Long.bitCount(shifted);
        stage.crossed ^= CardBits.withTwins(shifted);
        stage.lift(step.card);
        stage.sendHome(raised);
        if (step.host != MacroMove.HOME) {
            stage.lay(step.card, step.host);
            stage.cost++;
        }
        // A card taken back must bear a card, or make way for the one below it in its suit.
        boolean usesLast = (lastBack & ~stage.covered()) == 0;
        if (CardBits.has(from.home, step.card)) {
            if (usesLast || CardBits.bit(step.card) < lastBack) {
                next = next == null ? new MacroMoveGenerator(start, step) : next;
                next.list(stage, takenBack | CardBits.bit(step.card), CardBits.bit(step.card), visitor);
            }
        } else if ((takenBack & ~stage.covered() & ~CardBits.successors(takenBack)) == 0) {
            stage.settle();
            visitor.accept(step);
        }
    }
}
