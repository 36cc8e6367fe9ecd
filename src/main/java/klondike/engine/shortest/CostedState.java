package klondike.engine.shortest;

import klondike.Column;
import klondike.engine.state.CardBits;

/**
 * A position of the real game, and the moves spent to reach it. Only the order of the columns is forgotten.
 *
 * <p>A tableau card that is not fixed is <i>loose</i>: it lies on one of its two parents or, as a king, on nothing. One
 * bit for each pair of twins says which parent: the one four bits up or, if the pair is <i>crossed</i>, the other.
 */
final class CostedState {
    /** The key's lowest bits hold the size of the waste. */
    static final int WASTE_BITS = 5;

    static final int PAIRS = 24;
    private static final int PLACES = 24;
    private static final int HEIGHT_BITS = 16;

    private final StartTables start;
    long home;
    long loose;
    long crossed;
    int shape;
    int places;
    int waste;
    int cost;

    /** The stage of the start itself. */
    CostedState(StartTables start) {
        this.start = start;
        shape = start.fixed.length - 1;
        places = (1 << start.talon.length) - 1;
        waste = start.position.waste().size();
        start.position.foundationTops().forEach(top -> home |= CardBits.suitUpTo(CardBits.of(top)));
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
        loose = other.loose;
        crossed = other.crossed;
        shape = other.shape;
        places = other.places;
        waste = other.waste;
        cost = other.cost;
    }

    /** All but the crossings, which {@link #crossings} adds. */
    long key() {
        return (((long) shape << HEIGHT_BITS | CardBits.heights(home)) << PLACES | places) << WASTE_BITS | waste;
    }

    /** A bit for each pair below the kings. */
    int crossings() {
        long pairs = CardBits.atLeastOne(crossed & CardBits.withTwins(loose));
        return (int) (pairs & (1 << PAIRS) - 1 | pairs >>> PAIRS << 1);
    }

    void load(long key, int crossings, int spent) {
        waste = waste(key);
        places = (int) (key >>> WASTE_BITS) & (1 << PLACES) - 1;
        home = CardBits.home((int) (key >>> WASTE_BITS + PLACES));
        shape = (int) (key >>> WASTE_BITS + PLACES + HEIGHT_BITS);
        loose = CardBits.ALL & ~(home | start.fixed[shape] | start.talonCards(places));
        crossed = CardBits.twins(crossings & 0x555555 | (long) (crossings >> 1 & 0x555555) << PAIRS);
        cost = spent;
    }

    boolean isSame(CostedState other) {
        return key() == other.key() && crossings() == other.crossings() && cost == other.cost;
    }

    /** The part of a key that holds the shape and the foundations. */
    static long kind(long key) {
        return key >>> WASTE_BITS + PLACES;
    }

    /** The moves that every win still needs: one home for each card, and the draws that empty the stock. */
    int plainMovesLeft() {
        return CardBits.COUNT - Long.bitCount(home) + start.draws(Integer.bitCount(places) - waste);
    }

    static int waste(long key) {
        return (int) key & (1 << WASTE_BITS) - 1;
    }

    /** The cards that have yet to leave their first place. Every step of the search lowers this. */
    int unmoved() {
        return Long.bitCount(start.fixed[shape]) + Integer.bitCount(places);
    }

    long bases() {
        return start.bases[shape];
    }

    long faceUp() {
        return loose | bases();
    }

    /** The face-up cards that have a card on them. */
    long covered() {
        return CardBits.parents(loose & ~crossed | CardBits.swapTwins(loose & crossed)) & CardBits.ALL;
    }

    /** The card on a covered one. */
    int cardOn(int parent) {
        return parent - 4 ^ (int) (crossed >>> parent - 4 & 1);
    }

    boolean hasEmptyColumn() {
        return Long.bitCount(bases() | loose & CardBits.KINGS) < StartTables.COLUMNS;
    }

    /** Takes a card from the foundation or from its first place. In the talon, it must be on top of the waste. */
    void lift(int card) {
        if (CardBits.has(home, card)) {
            home ^= CardBits.bit(card);
        } else if (CardBits.has(bases(), card)) {
            shape -= start.digit[card];
        } else if (!CardBits.has(loose, card)) {
            places ^= 1 << start.placeOf[card];
            waste--;
        }
    }

    /** Lays a lifted card on a parent; for a king, the parent is ignored. */
    void lay(int card, int parent) {
        loose |= CardBits.bit(card);
        long pair = CardBits.withTwins(CardBits.bit(card)) & ~CardBits.KINGS;
        crossed = ((card ^ parent) & 1) == 0 ? crossed & ~pair : crossed | pair;
    }

    /** Puts cards that are loose or lifted on their foundations, at a move each. */
    void sendHome(long cards) {
        home |= cards;
        loose &= ~cards;
        cost += Long.bitCount(cards);
    }

    /**
     * Sends home the cards that nothing will need to lie on. That loses no move: each has to go home some time, and a card
     * that a line would lay on it can go home instead. A waste card goes only at draw 1, where the rest then cost no more
     * to reach.
     */
    void settle() {
        for (long ready;
                (ready = CardBits.next(home) & CardBits.safe(home) & (faceUp() & ~covered() | freeWasteCard()))
                        != 0; ) {
            lift(CardBits.lowest(ready));
            sendHome(Long.lowestOneBit(ready));
        }
    }

    private long freeWasteCard() {
        if (start.draw > 1 || waste == 0) {
            return 0;
        }
        int rest = places;
        for (int i = 1; i < waste; i++) {
            rest &= rest - 1;
        }
        return CardBits.bit(start.talon[Integer.numberOfTrailingZeros(rest)]);
    }
}
