package klondike.engine.moves;

import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.has;

import klondike.engine.state.CardBits;
import klondike.engine.state.Conflicts;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/** Changes states: makes a commitment, and makes the moves that are forced after it. */
public final class MoveMaker {
    private final Layout layout;
    private final RelaxedTalon talon;
    private final ParentSlots slots;

    public MoveMaker(Layout layout, RelaxedTalon talon) {
        this.layout = layout;
        this.talon = talon;
        this.slots = new ParentSlots(talon);
    }

    /** Whether the rest plays itself: with no card face down and none waiting for a draw, the lowest can always go home. */
    public boolean isWon(State state) {
        return state.down == 0 && (state.talon & talon.exact) == 0;
    }

    /** Sets {@code after} to the state that a commitment of this component leads to. */
    public void commit(Component node, long commitment, State after) {
        after.copy(node.entry);
        after.home = node.home(Commitment.member(commitment));
        int card = Commitment.card(commitment);
        int helpers = Commitment.helpers(commitment);
        if (helpers != 0) {
            after.places ^= helpers;
            after.talon ^= layout.cardsAt(helpers);
        }
        if (Commitment.goesHome(commitment)) {
            sendHome(after, card);
        } else if (has(after.home, card)) {
            after.home = talon.withoutWildTops(after.home ^ bit(card));
        } else {
            lift(after, card);
        }
    }

    /**
     * Whether a commitment that lost shows that its whole node is lost, given the {@link Conflicts} below it. That holds
     * for a move whose only drawback is to cover a parent, if its card was never in the way.
     */
    public boolean refutesNode(Component node, long commitment, int conflicts) {
        long card = bit(Commitment.card(commitment));
        return (Conflicts.of(card) & conflicts) == 0
                && !Commitment.goesHome(commitment)
                && Commitment.helpers(commitment) == 0
                && (layout.allowsCardsBack() || Commitment.member(commitment) == 0)
                && (card & talon.stackedCards(node.entry)) != 0;
    }

    /** Makes forced moves until there are none. */
    public void settle(State state) {
        for (long forced; (forced = forced(state)) != 0 && !isWon(state); ) {
            sendHome(state, CardBits.lowest(forced));
        }
    }

    /** The <i>forced</i> cards: safe ones that can go home now. That loses no win, so the search tries nothing else. */
    public long forced(State state) {
        long safe = CardBits.next(state.home) & layout.safe(state.home) & ~state.down;
        long fromTalon = (safe & state.talon) == 0 ? 0 : safe & talon.freeToTake(state);
        if (fromTalon != 0 || (safe &= ~state.talon) == 0) {
            return fromTalon;
        }
        slots.survey(state, state.home);
        return safe & (slots.uncoverable | slots.spare);
    }

    /** Sends a card home, after the reserve and wild cards that must precede it. */
    public void sendHome(State state, int card) {
        long foundation = CardBits.suitUpTo(card);
        lift(state, card);
        layout.take(state, foundation & state.talon);
        state.home |= foundation;
    }

    /** Takes a card off its column if it is a head, or out of the talon if it is exact. */
    private void lift(State state, int card) {
        if (has(state.locked, card)) {
            layout.unlock(state, card);
        } else if (has(state.talon & talon.exact, card)) {
            talon.draw(state, card);
        }
    }
}
