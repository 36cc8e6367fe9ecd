package klondike.engine.shortest;

import java.util.function.Consumer;
import klondike.engine.Cards;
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
final class Stepper {
    private final Start start;
    private final Step step;

    /** Lists what may follow when this one's step takes a card back. */
    private @Nullable Stepper next;

    private Consumer<Step> visitor = ignored -> {};
    private Stage from;
    private long covered;

    /** The cards taken back since the last real step, and the last of them. */
    private long takenBack;

    private long lastBack;

    Stepper(Start start) {
        this(start, null);
    }

    private Stepper(Start start, @Nullable Step previous) {
        this.start = start;
        this.step = new Step(start, previous);
        this.from = step.stage;
    }

    void list(Stage stage, Consumer<Step> listener) {
        list(stage, 0, 0, listener);
    }

    private void list(Stage stage, long back, long last, Consumer<Step> listener) {
        from = stage;
        takenBack = back;
        lastBack = last;
        visitor = listener;
        covered = stage.covered();
        step.turns = 0;
        step.waste = stage.waste;
        for (long tops = Cards.tops(stage.home); tops != 0; tops &= tops - 1) {
            int card = Cards.lowest(tops);
            if (!Cards.has(Cards.safe(stage.home ^ Cards.bit(card)), card)) {
                toTableau(card);
            }
        }
        long movable = movable();
        for (long bases = stage.bases() & movable; bases != 0; bases &= bases - 1) {
            fromColumn(Cards.lowest(bases));
        }
        fromTalon(movable);
    }

    /** A card taken back must be covered: by the step's own card or, if its twin is covered, by the run on that. */
    private long movable() {
        return lastBack == 0 || (Cards.withTwins(lastBack) & covered) != 0
                ? Cards.ALL
                : Cards.withTwins(lastBack) >>> 4;
    }

    private void fromColumn(int card) {
        toHome(card);
        // A column's last card stays until a king wants the room.
        long waitingKings = Cards.KINGS & ~from.loose;
        if (start.beneath[card] != 0 || !Cards.has(Cards.KINGS, card) && waitingKings != 0 && !from.hasEmptyColumn()) {
            toTableau(card);
        }
    }

    private void fromTalon(long movable) {
        int size = Integer.bitCount(from.places);
        long safe = Cards.next(from.home) & Cards.safe(from.home);
        step.waste = 0;
        for (int places = from.places; places != 0; places &= places - 1) {
            int card = start.talon[Integer.numberOfTrailingZeros(places)];
            step.turns = start.turns(size, from.waste, ++step.waste);
            if (step.turns < Start.UNREACHABLE && Cards.has(movable, card)) {
                toHome(card);
                if (!Cards.has(safe, card)) {
                    toTableau(card);
                }
            }
        }
    }

    private void toHome(int card) {
        clearWay(card, Step.HOME, upTo(card));
    }

    private void toTableau(int card) {
        if (!Cards.has(Cards.KINGS, card)) {
            for (long hosts = Cards.parents(Cards.withTwins(Cards.bit(card))) & from.faceUp();
                    hosts != 0;
                    hosts &= hosts - 1) {
                clearWay(card, Cards.lowest(hosts), toUncover(Cards.lowest(hosts)));
            }
        } else if (from.hasEmptyColumn()) {
            clearWay(card, Step.EMPTY_COLUMN, 0);
        } else {
            for (long kings = from.loose & Cards.KINGS; kings != 0; kings &= kings - 1) {
                clearWay(card, Step.EMPTY_COLUMN, upTo(Cards.lowest(kings)));
            }
        }
    }

    /** The cards that go home if this one does. */
    private long upTo(int card) {
        return Cards.suitUpTo(card) & ~from.home;
    }

    private long toUncover(int card) {
        return Cards.has(covered, card) ? upTo(from.cardOn(card)) : 0;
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
        long own = step.host == Step.HOME ? Cards.bit(step.card) : 0;
        if ((raised & ~(from.loose & ~takenBack | own)) != 0) {
            return;
        }
        for (long rest = unchecked & covered; rest != 0; ) {
            int card = Cards.highest(rest);
            rest ^= Cards.bit(card);
            int blocker = from.cardOn(card);
            if (!Cards.has(raised, blocker)) {
                if (Cards.has(from.faceUp() & ~raised, card ^ 1)) {
                    long more = toUncover(card ^ 1) & ~raised;
                    raise(raised | more, rest | more, shifted | Cards.bit(blocker));
                }
                long more = upTo(blocker) & ~raised;
                raise(raised | more, rest | more, shifted);
                return;
            }
        }
        take(raised, shifted);
    }

    private void take(long raised, long shifted) {
        Stage stage = step.stage;
        step.raised = raised;
        stage.copy(from);
        stage.waste = step.waste;
        stage.cost += step.turns + Long.bitCount(shifted);
        stage.crossed ^= Cards.withTwins(shifted);
        stage.lift(step.card);
        stage.sendHome(raised);
        if (step.host != Step.HOME) {
            stage.lay(step.card, step.host);
            stage.cost++;
        }
        // A card taken back must bear a card, or make way for the one below it in its suit.
        boolean usesLast = (lastBack & ~stage.covered()) == 0;
        if (Cards.has(from.home, step.card)) {
            if (usesLast || Cards.bit(step.card) < lastBack) {
                next = next == null ? new Stepper(start, step) : next;
                next.list(stage, takenBack | Cards.bit(step.card), Cards.bit(step.card), visitor);
            }
        } else if ((takenBack & ~stage.covered() & ~Cards.successors(takenBack)) == 0) {
            stage.settle();
            visitor.accept(step);
        }
    }
}
