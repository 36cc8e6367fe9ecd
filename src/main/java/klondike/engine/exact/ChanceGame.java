package klondike.engine.exact;

import java.util.Arrays;
import klondike.Position;
import klondike.engine.moves.Commitment;
import klondike.engine.moves.Component;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.RealGame;
import klondike.engine.moves.Weights;
import klondike.engine.state.CardBits;
import klondike.engine.state.Relaxation;
import klondike.engine.state.State;
import org.jspecify.annotations.Nullable;

/**
 * The engine's game with its chance made plain: a move that turns an unknown card is followed by each card that it might be.
 * There is one layout. To try another card in a place, that card and the place's filler {@linkplain #exchange change places}.
 *
 * <p>The engine's shortcuts hold for a player who cannot see, too. Each says that a line can be copied after another start,
 * and the copy needs no card that the line did not, and turns none later.
 */
final class ChanceGame extends RealGame {
    /** The most unknown cards. A {@link Key} has four bits for each. */
    static final int MOST_UNKNOWN = 12;

    /** No game needs this many recycles, since each is followed by taking a card or turning an unseen one. */
    private static final int PLENTY = 24 + MOST_UNKNOWN;

    private static final Relaxation WITHOUT_LIMIT = new Relaxation(24, CardBits.ALL, CardBits.ALL, false);

    /** In place of a commitment, which is stored without its score and so is never negative: a forced card goes home. */
    private static final long FORCED = -2;

    /**
     * The exact identity of a state, whichever fillers lie in the places that are still unknown.
     *
     * @param locked the locked cards among those that were known from the start
     * @param turned for each place that was unknown at the start, whether it still is, or else the card that is still in
     *     it, if one is; and which cards are still unknown
     * @param rest the talon's places, the foundations, the offset and the recycles
     */
    record Key(long locked, long turned, long rest) {}

    private final long unknownAtStart;

    /** The cards in the places that were unknown at the start. */
    private final int[] fillers;

    private boolean unlimited;
    private boolean hasUnknownTalon;

    ChanceGame(long unknown) {
        unknownAtStart = unknown;
        fillers = new int[Long.bitCount(unknown)];
    }

    /** Takes up a position, and returns its state. Of the cards that were unknown, those that are turning count as seen. */
    State load(Position position, long turning) {
        layout.load(position);
        layout.listSlots(unknownAtStart, fillers);
        hasUnknownTalon = (unknownAtStart & layout.start.talon) != 0;
        if (hasUnknownTalon) {
            // The layout drops a limit that taking cards cannot reach. But looking at the stock takes passes too.
            layout.start.recycles = Math.min(position.passesLeft().orElse(Integer.MAX_VALUE) - 1, PLENTY);
        }
        unlimited = layout.start.recycles == State.UNLIMITED || layout.start.recycles == PLENTY;
        talon.relax(Relaxation.REAL);
        generator.orderBy(Weights.blind(!unlimited), false);
        State state = new State();
        draws.enter(state, unknownAtStart & ~turning & layout.start.talon);
        return state;
    }

    /**
     * Prepares to work on a state, after any other. With unlimited passes, the recycles are counted only while some of the
     * talon is unseen, and never run down.
     */
    void resume(State state) {
        if (hasUnknownTalon) {
            boolean counts = !unlimited || draws.cards(state) != 0;
            talon.relax(counts ? Relaxation.REAL : WITHOUT_LIMIT);
            if (!counts) {
                talon.project(state);
            } else if (unlimited) {
                state.recycles = PLENTY;
            }
        }
    }

    boolean isWon(State state) {
        return maker.isWon(state);
    }

    Key key(State state, long unknown) {
        long turned = 0;
        for (int card : fillers) {
            boolean inPlace = CardBits.has(state.locked | state.talon, card);
            turned = turned << 4
                    | (CardBits.has(unknown, card) ? MOST_UNKNOWN : inPlace ? number(card) : MOST_UNKNOWN + 1);
        }
        turned <<= MOST_UNKNOWN;
        for (long rest = unknown; rest != 0; rest &= rest - 1) {
            turned |= 1L << number(CardBits.lowest(rest));
        }
        long talonAndHome = (long) state.places << 16 | CardBits.heights(state.home);
        return new Key(
                state.locked & ~unknownAtStart, turned, (talonAndHome << 5 | state.offset) << 6 | state.recycles + 1);
    }

    private int number(int card) {
        return Long.bitCount(unknownAtStart & CardBits.bit(card) - 1);
    }

    /** Lists the moves that need trying from a node's entry, the most promising first. */
    long[] moves(Component node) {
        State state = node.entry;
        // The node may have served another state, so it must forget that one even if it is not expanded.
        generator.begin(node, -1);
        if (maker.forced(state) != 0) {
            return new long[] {FORCED};
        }
        boolean canDrawOn = draws.canDrawOn(state);
        // Where the next pass turns up the same cards as this one, looking through the stock costs nothing.
        if (canDrawOn && unlimited && talon.draws.offset(state.offset, talon.exactSize(state)) == 0) {
            return new long[] {DRAW_ON};
        }
        generator.expand(node, draws.beyondSight(state));
        long[] moves = new long[node.commitmentsLeft() + (canDrawOn ? 1 : 0)];
        Arrays.setAll(moves, i -> node.commitmentsLeft() > 0 ? Commitment.unscored(node.takeBest()) : DRAW_ON);
        return moves;
    }

    /** Sets {@code after} to the state that a move leads to, writes it if given a line, and returns the cards that it turns. */
    long make(Component node, long move, State after, @Nullable LineBuilder line) {
        State before = node.entry;
        long turned = 0;
        if (move == FORCED) {
            after.copy(before);
            sendHome(after, CardBits.lowest(maker.forced(before)), line);
        } else {
            turned = play(node, move, after, line);
        }
        draws.show(after, turned | draws.uncovered(after));
        return before.down & ~after.down;
    }

    /** Lets two unknown cards change places, in the layout and in a state. Doing it again undoes it. */
    void exchange(State state, int one, int other) {
        if (one != other) {
            layout.exchange(one, other);
            layout.listSlots(unknownAtStart, fillers);
            long both = CardBits.bit(one) | CardBits.bit(other);
            state.down = exchanged(state.down, both);
            state.talon = exchanged(state.talon, both);
            // A king is not locked at the base of a column, so this set is not merely exchanged.
            state.locked = state.locked & ~both | layout.start.locked & both;
        }
    }

    static long exchanged(long set, long twoCards) {
        return Long.bitCount(set & twoCards) == 1 ? set ^ twoCards : set;
    }
}
