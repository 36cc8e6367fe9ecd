package klondike.engine.state;

import java.util.List;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.spelling.Rule;

/**
 * What stays the same while one position is searched: what lies under each locked card, and the talon's order.
 *
 * <p>A talon card has two numbers, both from 0. Its <i>place</i> is where it was at the start, and never changes. Its
 * <i>index</i> is where it is among the cards that remain, and decides whether draws can reach it.
 */
public final class Layout {

    public final State start = new State();
    public final DrawRule draws = new DrawRule();

    /** Loading a position sets it. */
    public GoalBits goal = GoalBits.WHOLE_WIN;

    /**
     * Whether searches may skip moves by their {@link Conflicts}. A proof must cover those moves all the same, and is
     * smaller if the search has been through them, since the probes then meet them too.
     */
    public boolean backjumps;

    private final long[] under = new long[CardBits.COUNT];
    private final long[] beneath = new long[CardBits.COUNT];
    /** By locked card: what it adds to {@link State#depths}. */
    private final int[] radix = new int[CardBits.COUNT];

    private final int[] place = new int[CardBits.COUNT];
    private final int[] cardAt = new int[DrawRule.MAX_TALON];

    /** The face-down cards and then the head of each column in turn; and for each column, how many those are. */
    private final int[] dealt = new int[CardBits.COUNT];

    private final int[] heights = new int[Pile.COLUMNS.size()];
    private int dealtCount;

    private boolean cardsBack;
    private long blocked;

    /** Packs a position into {@link #start}, and forgets the one before. */
    public void load(Position position) {
        Rule.refuseChallenge(position.rules());
        loadChallenge(position);
    }

    /** The same for a search that honours any {@link #goal}. A limit on moves only takes wins away, and is left to the caller. */
    public void loadChallenge(Position position) {
        Rule.requireOnly(position.rules(), Rule.DRAW, Rule.PASSES, Rule.BACK, Rule.SCORING, Rule.GOAL, Rule.MAX_MOVES);
        start.copy(new State());
        draws.setCards(position.rules().draw());
        cardsBack = position.rules().allowsCardsBack();
        backjumps = true;
        dealtCount = 0;
        for (int i = 0; i < heights.length; i++) {
            Column column = position.columns().get(i);
            heights[i] = column.isEmpty() ? 0 : column.faceDown().size() + 1;
            for (Card card : column.faceDown()) {
                dealt[dealtCount++] = CardBits.of(card);
            }
            if (!column.isEmpty()) {
                dealt[dealtCount++] = CardBits.of(column.faceUp().get(0));
            }
        }
        loadColumns();
        goal = GoalBits.of(position, start.down);
        loadTalon(position.waste());
        loadTalon(position.stock());
        start.offset = position.waste().size();
        start.drawn = (1 << start.offset) - 1;
        // Taking a card costs at most one recycle, so a limit that has one for every card can never be reached.
        int recycles = position.passesLeft().orElse(Integer.MAX_VALUE) - 1;
        start.recycles = recycles < Integer.bitCount(start.places) ? recycles : State.UNLIMITED;
        for (Card top : position.foundationTops()) {
            start.home |= CardBits.suitUpTo(CardBits.of(top));
        }
    }

    /** Lets two cards change places. Each must be face down, a head, or in the talon. */
    public void exchange(int one, int other) {
        long both = CardBits.bit(one) | CardBits.bit(other);
        int[] order = new int[2];
        listSlots(both, order);
        redeal(both, new int[] {order[1], order[0]});
    }

    /** The <i>slots</i> number the places of the columns' cards, and then those of the talon. */
    private int cardIn(int slot) {
        return slot < dealtCount ? dealt[slot] : cardAt[slot - dealtCount];
    }

    /** Fills the slots that hold some cards with those same cards, in another order. */
    public void redeal(long cards, int[] order) {
        for (int slot = 0, next = 0; next < order.length; slot++) {
            if (!CardBits.has(cards, cardIn(slot))) {
                continue;
            }
            int card = order[next++];
            if (slot < dealtCount) {
                dealt[slot] = card;
            } else {
                place[card] = slot - dealtCount;
                cardAt[place[card]] = card;
            }
        }
        start.talon = cardsAt(start.places);
        loadColumns();
    }

    /** Fills an array with some cards, in the order of their slots. */
    public void listSlots(long cards, int[] found) {
        for (int slot = 0, count = 0; count < found.length; slot++) {
            if (CardBits.has(cards, cardIn(slot))) {
                found[count++] = cardIn(slot);
            }
        }
    }

    private void loadColumns() {
        start.locked = 0;
        start.down = 0;
        start.depths = 0;
        blocked = 0;
        int slot = 0;
        int columnRadix = 1;
        for (int height : heights) {
            loadColumn(slot, height, columnRadix);
            slot += height;
            columnRadix *= Math.max(height, 1) + 1;
        }
    }

    private void loadColumn(int firstSlot, int height, int columnRadix) {
        long previous = 0;
        long all = 0;
        for (int i = 0; i < height; i++) {
            int card = dealt[firstSlot + i];
            under[card] = previous;
            beneath[card] = all;
            radix[card] = columnRadix;
            previous = CardBits.bit(card);
            blocked |= (all & CardBits.suitUpTo(card)) != 0 ? previous : 0;
            all |= previous;
            start.down |= i < height - 1 ? previous : 0;
            if (i > 0 || !CardBits.has(CardBits.KINGS, card)) {
                start.locked |= previous;
                start.depths += columnRadix;
            }
        }
    }

    private void loadTalon(List<Card> cards) {
        for (Card each : cards) {
            int card = CardBits.of(each);
            place[card] = Integer.bitCount(start.places);
            cardAt[place[card]] = card;
            start.places |= 1 << place[card];
            start.talon |= CardBits.bit(card);
        }
    }

    public RuleFamily family() {
        return RuleFamily.of(draws.cards(), start.recycles);
    }

    /** Whether a card may leave a foundation. */
    public boolean allowsCardsBack() {
        return cardsBack;
    }

    /**
     * The cards that are {@linkplain CardBits#safe safe} under these rules. Where no card comes back, so is any card
     * whose children are both home: nothing can ever lie on it.
     */
    public long safe(long home) {
        long safe = CardBits.safe(home);
        return cardsBack ? safe : safe | CardBits.parents(CardBits.twins(CardBits.both(home)));
    }

    /** All the cards under a locked card. */
    public long beneath(int card) {
        return beneath[card];
    }

    /** The cards that were dealt above a lower card of their suit. They cannot go home without a parent first. */
    public long blocked() {
        return blocked;
    }

    /** The card under a locked card, as a set; empty at the base of a column. */
    public long under(int card) {
        return under[card];
    }

    /** Where a talon card was at the start, from 0. */
    public int place(int card) {
        return place[card];
    }

    /** The talon card that was at a place at the start. */
    public int cardAt(int place) {
        return cardAt[place];
    }

    /** A talon card's index, when the cards at these places remain. */
    public int index(int card, int places) {
        return Integer.bitCount(places & (1 << place[card]) - 1);
    }

    /** The indexes of some talon cards, as a set. */
    public int indexes(long cards, int places) {
        int indexes = 0;
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            indexes |= 1 << index(CardBits.lowest(rest), places);
        }
        return indexes;
    }

    /** The cards at some indexes, when the cards at these places remain. */
    public long cardsAtIndexes(int indexes, int places) {
        long cards = 0;
        for (int rest = places, wanted = indexes; rest != 0; rest &= rest - 1, wanted >>>= 1) {
            cards |= (long) (wanted & 1) << cardAt[Integer.numberOfTrailingZeros(rest)];
        }
        return cards;
    }

    public long cardsAt(int places) {
        long cards = 0;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            cards |= CardBits.bit(cardAt[Integer.numberOfTrailingZeros(rest)]);
        }
        return cards;
    }

    public int placesOf(long cards) {
        int places = 0;
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            places |= 1 << place[CardBits.lowest(rest)];
        }
        return places;
    }

    /** Sets a state's columns and talon. {@code dealt} is the cards that are face down or heads. */
    public void unpack(State state, long dealt, long heads, long talon) {
        state.locked = dealt & start.locked;
        state.down = dealt & ~heads;
        state.talon = talon;
        state.places = placesOf(talon);
        state.depths = 0;
        for (long rest = heads; rest != 0; rest &= rest - 1) {
            int head = CardBits.lowest(rest);
            state.depths += radix[head] * (1 + Long.bitCount(beneath[head] & start.locked));
        }
    }

    /** Puts the first few of a state's exact cards in the waste, and sets its recycles. */
    public void setDraws(State state, long exact, int wasteSize, int recycles) {
        state.offset = wasteSize;
        state.recycles = recycles;
        if (recycles != State.UNLIMITED) {
            int places = placesOf(exact);
            state.drawn = Integer.lowestOneBit(places ^ DrawRule.wastePlaces(places, wasteSize)) - 1;
        }
    }

    /** Takes a head off its column, and turns the card under it. */
    public void unlock(State state, int head) {
        state.locked ^= CardBits.bit(head);
        state.down &= ~under[head];
        state.depths -= radix[head];
    }

    /** Takes cards out of the talon. The caller must set the offset. */
    public void take(State state, long cards) {
        state.talon ^= cards;
        state.places ^= placesOf(cards);
    }
}
