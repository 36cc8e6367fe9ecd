package klondike.engine.exact;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.engine.moves.Component;
import klondike.engine.moves.RealGame;
import klondike.engine.state.CardBits;
import klondike.engine.state.Deadlock;
import klondike.engine.state.Situation;
import klondike.engine.state.State;

/**
 * Proves a loss however many cards are unknown. Until an unknown card is turned in a column, or could be played from the
 * talon, the game is the same wherever those cards lie. So this tries every line up to that point. If none gets there, or each
 * that does has run into a {@link Deadlock}, the game is lost.
 */
final class Standstill extends RealGame {
    /** Each state as its key, its face-down cards and its draws. A record's first hash would take longer than most searches here. */
    private final Set<List<Long>> visited = new HashSet<>();

    private final State start = new State();
    private final long unknown;
    private final long unknownInTalon;
    private final Allowance allowance;
    private boolean metDeadlock;

    /** The situation must have an unknown card, and none that is turning. */
    Standstill(Situation situation, Allowance allowance) {
        this.allowance = allowance;
        loadOrdered(situation.guess(), false);
        unknown = situation.unknown();
        unknownInTalon = unknown & layout.start.talon;
        draws.enter(start, unknownInTalon);
    }

    /** The cards of a deadlock that is there from the start, if one is. */
    long deadlock() {
        return Deadlock.in(layout, start, unknown);
    }

    /** Whether the loss was proved within the allowance. */
    boolean isLost() {
        return isLost(start);
    }

    /** After a proof: whether no line at all brings an unknown card into play. */
    boolean turnsNothing() {
        return !metDeadlock;
    }

    private boolean isLost(State state) {
        if (Deadlock.in(layout, state, unknown) != 0) {
            metDeadlock = true;
            return true;
        }
        if ((unknown & ~state.down) != 0 || !allowance.spend()) {
            return false;
        }
        if (!visited.add(List.of(state.key(state.home), state.down, (long) state.offset, (long) state.recycles))) {
            return true;
        }
        Component node = new Component();
        node.entry.copy(state);
        long forced = maker.forced(state);
        if (forced != 0) {
            maker.sendHome(node.entry, CardBits.lowest(forced));
            return isLost(node.entry);
        }
        int blanks = layout.indexes(unknownInTalon & talon.exact, state.places & talon.exactPlaces);
        generator.expand(node, blanks);
        boolean blankInReach = (unknownInTalon & talon.reserve) != 0 || (blanks & talon.reach(state)) != 0;
        if (blankInReach && anUnknownCardFits(node)) {
            return false;
        }
        State next = new State();
        while (node.commitmentsLeft() > 0) {
            maker.commit(node, node.takeBest(), next);
            if (!isLost(next)) {
                return false;
            }
        }
        return true;
    }

    /** Whether some unknown card could go home or to a column in one of a node's members, if it were at hand. */
    private boolean anUnknownCardFits(Component node) {
        for (int member = 0; member < node.size(); member++) {
            slots.survey(node.entry, node.home(member));
            if (((slots.placeableWithReserve | slots.nextAfterSpare(node.home(member))) & unknown) != 0) {
                return true;
            }
        }
        return false;
    }
}
