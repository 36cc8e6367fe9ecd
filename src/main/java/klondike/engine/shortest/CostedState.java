package klondike.engine.shortest;

import klondike.Column;
import klondike.engine.state.CardBits;
import klondike.engine.state.DrawRule;

/**
 * A position of the real game, and the number of moves spent to reach it. Only the order of the columns is forgotten.
 * Sets of cards are {@link CardBits}.
 *
 * <p>A tableau card is either <i>locked</i>, which {@link StartTables} explains, or <i>free</i>: it lies on one of its
 * two parents or, as a king, on nothing. One bit for each pair of twins says which parent. Normally 7C lies on 8H and
 * 7S on 8D, since those are four bits up. If the black sevens are <i>crossed</i>, 7C lies on 8D and 7S on 8H.
 */
final class CostedState {
    /** The key's lowest bits hold the size of the waste. */
    static final int WASTE_BITS = 5;

    /** The pairs of twins that can lie on a parent, which is all but the kings. */
    static final int PAIRS = 24;

    private static final int PLACES = 24;
    private static final int HEIGHT_BITS = 16;

    private final StartTables start;
    long home;
    long free;
    long crossed;

    /** How many locked cards each column has, as one number; see {@link StartTables}. */
    int depths;

    /** A bit for each card of the starting talon that is still there. */
    int places;

    /** The number of cards in the waste. */
    int waste;

    /**
     * The recycles that are still allowed, but no more than the talon has cards. A shortest line recycles at most once
     * for each card that it takes from the talon, so that many is the same as no limit.
     */
    int recyclesLeft;

    /** The real moves made since the start. */
    int cost;

    /** Makes the state of the starting position. */
    CostedState(StartTables start) {
        this.start = start;
        depths = start.locked.length - 1;
        places = start.layout.start.places;
        waste = start.layout.start.offset;
        recyclesLeft = Math.min(start.position.passesLeft().orElse(Integer.MAX_VALUE) - 1, Integer.bitCount(places));
        home = start.layout.start.home;
        for (Column column : start.position.columns()) {
            for (int i = 1; i < column.faceUp().size(); i++) {
                lay(
                        CardBits.of(column.faceUp().get(i)),
                        CardBits.of(column.faceUp().get(i - 1)));
            }
        }
    }

    void copy(CostedState other) {
        home = other.home;
        free = other.free;
        crossed = other.crossed;
        depths = other.depths;
        places = other.places;
        waste = other.waste;
        recyclesLeft = other.recyclesLeft;
        cost = other.cost;
    }

    /**
     * Packs the depths, the foundations, the talon and the waste. With {@link #crossings} and {@link #recyclesLeft}, that is the whole position.
     */
    long key() {
        return (((long) depths << HEIGHT_BITS | CardBits.heights(home)) << PLACES | places) << WASTE_BITS | waste;
    }

    /**
     * Packs {@link #crossed} into 24 bits, one for each pair. A pair with no free card counts as not crossed. The
     * pairs start out on the even bits of 48, so the upper half fits into the odd bits of the lower.
     */
    int crossings() {
        long pairs = CardBits.atLeastOne(crossed & CardBits.withTwins(free));
        return (int) (pairs & (1 << PAIRS) - 1 | pairs >>> PAIRS << 1);
    }

    /** Becomes the state that gave this {@link #key} and these {@link #crossings}. */
    void load(long key, int crossings, int recycles, int spent) {
        recyclesLeft = recycles;
        waste = waste(key);
        places = places(key);
        home = CardBits.home((int) (key >>> WASTE_BITS + PLACES));
        depths = depths(key);
        free = CardBits.ALL & ~(home | start.locked[depths] | start.talonCards(places));
        crossed = CardBits.twins(crossings & 0x555555 | (long) (crossings >> 1 & 0x555555) << PAIRS);
        cost = spent;
    }

    boolean isSame(CostedState other) {
        return key() == other.key()
                && crossings() == other.crossings()
                && recyclesLeft == other.recyclesLeft
                && cost == other.cost;
    }

    /** The part of a key that holds the depths and the foundations. States that share it are much alike. */
    static long group(long key) {
        return key >>> WASTE_BITS + PLACES;
    }

    /** The moves that every win still needs: one home for each card, and the draws that empty the stock. */
    int plainMovesLeft() {
        return start.goal.cardsLeft(home) + start.draws(Integer.bitCount(places) - waste);
    }

    static int places(long key) {
        return (int) (key >>> WASTE_BITS) & (1 << PLACES) - 1;
    }

    private static int depths(long key) {
        return (int) (key >>> WASTE_BITS + PLACES + HEIGHT_BITS);
    }

    static int waste(long key) {
        return (int) key & (1 << WASTE_BITS) - 1;
    }

    /** The layer of the state with this key: 0 if it meets the goal, and otherwise it grows with the <i>unmoved</i> cards, those
     * that are still where they started. Every macro move lowers it. */
    static int layer(StartTables start, long key) {
        int unmoved = Long.bitCount(start.locked[depths(key)]) + Integer.bitCount(places(key));
        if (start.goal.isWholeWin()) {
            // With no card unmoved, the safe cards play the rest.
            return unmoved;
        }
        return meetsGoal(start, CardBits.home((int) (key >>> WASTE_BITS + PLACES)), depths(key)) ? 0 : unmoved + 1;
    }

    boolean meetsGoal() {
        return meetsGoal(start, home, depths);
    }

    private static boolean meetsGoal(StartTables start, long home, int depths) {
        return start.goal.cardsLeft(home) == 0 || start.goal.isMetByTurning(start.locked[depths] ^ start.heads[depths]);
    }

    /** The heads that are still locked. A king that has moved to an empty column is free, and is not among them. */
    long heads() {
        return start.heads[depths];
    }

    long faceUp() {
        return free | heads();
    }

    /** The face-up cards that have a card on them. */
    long covered() {
        return coveredBy(free);
    }

    /** The cards that some free cards lie on. */
    long coveredBy(long cards) {
        return CardBits.parents(cards & ~crossed | CardBits.swapTwins(cards & crossed)) & CardBits.ALL;
    }

    /** The card that lies directly on a covered card. */
    int cardOn(int parent) {
        return parent - 4 ^ (int) (crossed >>> parent - 4 & 1);
    }

    boolean hasEmptyColumn() {
        return Long.bitCount(heads() | free & CardBits.KINGS) < StartTables.COLUMNS;
    }

    /** Takes a card off its foundation, its column or the top of the waste. The caller then puts it somewhere. */
    void lift(int card) {
        if (CardBits.has(home, card)) {
            home ^= CardBits.bit(card);
        } else if (CardBits.has(heads(), card)) {
            depths -= start.depthWeight[card];
        } else if (!CardBits.has(free, card)) {
            places ^= 1 << start.layout.place(card);
            waste--;
            recyclesLeft = Math.min(recyclesLeft, Integer.bitCount(places));
        }
    }

    /** Lays a lifted card on a parent; for a king, the parent is ignored. */
    void lay(int card, int parent) {
        free |= CardBits.bit(card);
        long pair = CardBits.withTwins(CardBits.bit(card)) & ~CardBits.KINGS;
        crossed = ((card ^ parent) & 1) == 0 ? crossed & ~pair : crossed | pair;
    }

    /** Puts cards that are free or lifted on their foundations, at a move each. */
    void sendHome(long cards) {
        home |= cards;
        free &= ~cards;
        cost += Long.bitCount(cards);
    }

    /**
     * The cards that no shortest line needs in the tableau, when these are home. A card that a line would lay on a
     * {@linkplain CardBits#safe safe} one can go home instead, after the one that lies on it in turn. That takes a move each, which is
     * no loss if they are of use at home: the line would have spent those moves later, or the goal counts cards and is met that much
     * sooner. The other line needs no extra recycle and takes no extra card back, so this holds under all rules.
     */
    long unneeded(long cardsHome) {
        long settled = CardBits.twins(CardBits.both(cardsHome | start.goal.useful()));
        return CardBits.safe(cardsHome) & (settled << 4 | 0xF) & (settled << 8 | 0xFF);
    }

    /**
     * Sends home the {@link #unneeded} cards that are of use there, until the goal is met. A waste card goes only at draw 1, because
     * at other draws its leaving changes which cards the later draws reach.
     */
    void playSafeCards() {
        for (long ready;
                (ready = CardBits.next(home)
                                        & unneeded(home)
                                        & start.goal.useful()
                                        & (faceUp() & ~covered() | wasteTopAtDrawOne()))
                                != 0
                        && !meetsGoal(); ) {
            lift(CardBits.lowest(ready));
            sendHome(Long.lowestOneBit(ready));
        }
    }

    private long wasteTopAtDrawOne() {
        return start.draw > 1 ? 0 : start.talonCards(Integer.highestOneBit(DrawRule.wastePlaces(places, waste)));
    }
}
