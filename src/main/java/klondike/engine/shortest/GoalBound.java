package klondike.engine.shortest;

import klondike.Card;
import klondike.engine.state.CardBits;
import klondike.engine.state.Deadlock;

/**
 * The {@link LowerBound} for a goal that is less than a whole win. It counts the moves that the <i>wanted</i> cards need: one
 * home for each, those of the cards that lie on them, and the draws that turn them up. No move is counted twice. If the goal
 * takes any cards, the bound is the least over all the sets that would do.
 */
final class GoalBound {
    private static final int SUITS = 4;

    /** The number of moves that stands for "the wanted cards can never be dug out". */
    private static final byte BURIED = 100;

    private final StartTables start;

    /** For each card: those that were dealt on top of it, or of a lower card of its suit. */
    private final long[] cover = new long[CardBits.COUNT];

    /** For each card: where it and the lower cards of its suit were in the starting talon. */
    private final int[] placesUpTo = new int[CardBits.COUNT];

    /** The cards of each suit, from the ace up. */
    private final int[][] suits = new int[SUITS][Card.KING];

    /** For each suit: its cards, and those of the suits before it. */
    private final long[] suitsUpTo = new long[SUITS];

    /** One more than {@link #digging} for each value of the depths; 0 until it is known. Threads share it without a lock. */
    private final byte[] known;

    GoalBound(StartTables start) {
        this.start = start;
        known = new byte[start.locked.length];
        for (Card each : Card.pack()) {
            int card = CardBits.of(each);
            suits[each.suit().ordinal()][each.rank() - 1] = card;
            placesUpTo[card] = start.layout.placesOf(CardBits.suitUpTo(card) & start.layout.start.talon);
            for (long rest = start.locked[known.length - 1]; rest != 0; rest &= rest - 1) {
                cover[card] |= (start.layout.beneath(CardBits.lowest(rest)) & CardBits.suitUpTo(card)) == 0
                        ? 0
                        : Long.lowestOneBit(rest);
            }
            for (int suit = each.suit().ordinal(); suit < SUITS; suit++) {
                suitsUpTo[suit] |= CardBits.bit(card);
            }
        }
    }

    int movesLeft(CostedState state, int enough) {
        if (state.meetsGoal() || start.goal.turning() != 0) {
            return state.meetsGoal() ? 0 : 1;
        }
        int cardsLeft = start.goal.cardsLeft(state.home);
        if (start.goal.cards() == 0) {
            return cardsLeft + cheapestCards(state, 0, cardsLeft, 0, 0, 0, Math.max(0, enough + 1 - cardsLeft));
        }
        int digging = digging(state.depths);
        int places = start.layout.placesOf(start.goal.cards() & start.talonCards(state.places));
        return digging >= BURIED ? LowerBound.LOST : cardsLeft + digging + talonMoves(state, places);
    }

    /**
     * The fewest moves, beside those that send wanted cards home, that leave no wanted card locked in the easier game of {@link
     * Deadlock}. The real game needs at least as many.
     */
    private int digging(int depths) {
        long locked = start.locked[depths];
        if (known[depths] == 0 && (locked & start.goal.cards()) != 0) {
            int fewest = BURIED;
            for (long rest = Deadlock.leaving(start.heads[depths], 0, locked, locked ^ start.heads[depths]);
                    rest != 0;
                    rest &= rest - 1) {
                int head = CardBits.lowest(rest);
                boolean isCounted = (CardBits.suitUpTo(head) & locked) == CardBits.bit(head)
                        && CardBits.has(start.goal.cards(), head);
                fewest = Math.min(fewest, (isCounted ? 0 : 1) + digging(depths - start.depthWeight[head]));
            }
            known[depths] = (byte) (1 + fewest);
        }
        return Math.max(0, known[depths] - 1);
    }

    /**
     * The fewest moves that bring the wanted cards of the talon to the top of the waste. A line with no recycle draws as far as
     * the last of them, and must play every other card that covers one when it is drawn, or covers one now. A line with a
     * recycle turns the whole stock, recycles and draws again.
     */
    private int talonMoves(CostedState state, int wantedPlaces) {
        int wanted = 0;
        long uncovered = 0;
        for (int rest = wantedPlaces; rest != 0; rest &= rest - 1) {
            int index = Integer.bitCount(state.places & Integer.lowestOneBit(rest) - 1);
            int wasteThen = state.waste + start.draw * start.draws(Math.max(0, index + 1 - state.waste));
            wanted |= 1 << index;
            uncovered |= (1L << wasteThen) - (1L << index);
        }
        int size = Integer.bitCount(state.places);
        int inOnePass = drawsTo(state, wantedPlaces) + Long.bitCount(uncovered & ~wanted & (1L << size) - 1);
        return state.recyclesLeft == 0 ? inOnePass : Math.min(inOnePass, start.draws(size - state.waste) + 2);
    }

    /** The draws that it takes to turn all of some places. */
    private int drawsTo(CostedState state, int places) {
        int cards = places == 0 ? 0 : Integer.bitCount(state.places & 2 * Integer.highestOneBit(places) - 1);
        return start.draws(Math.max(0, cards - state.waste));
    }

    /**
     * Chooses more cards to go home, a suit at a time. Returns the fewest moves that any choice needs beside those home, or
     * {@code best} if that is fewer.
     *
     * @param needed how many more
     * @param wanted the cards that have been chosen so far
     * @param covering the locked cards that lie on those
     * @param places those of the talon among them
     */
    private int cheapestCards(
            CostedState state, int suit, int needed, long wanted, long covering, int places, int best) {
        if (suit == SUITS) {
            return Math.min(best, Long.bitCount(covering & ~wanted) + talonMoves(state, places));
        }
        int fewest = best;
        int height = Long.bitCount(state.home & CardBits.suitUpTo(suits[suit][Card.KING - 1]));
        for (int more = suit == SUITS - 1 ? needed : 0; more <= needed && height + more <= Card.KING; more++) {
            if (more > 0) {
                int top = suits[suit][height + more - 1];
                wanted |= CardBits.suitUpTo(top);
                covering |= cover[top] & start.locked[state.depths];
                places |= placesUpTo[top] & state.places;
            }
            // A covering card of a later suit may yet be wanted itself.
            if (Long.bitCount(covering & ~wanted & suitsUpTo[suit]) + drawsTo(state, places) < fewest) {
                fewest = cheapestCards(state, suit + 1, needed - more, wanted, covering, places, fewest);
            }
        }
        return fewest;
    }
}
