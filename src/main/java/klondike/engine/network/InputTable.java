package klondike.engine.network;

/**
 * A question about a card, or about the whole state, whose answer is up to five small numbers. Each combination of them is
 * a <i>case</i>, and each case is one input of the network. The tables lie one after another in the range of all cases.
 *
 * <p>No question asks for a suit, so what is learned of one suit holds for all. Cases are numbered by their order here, so
 * after any change every network must be trained again. It is a record so that the JIT compiler treats its fields as
 * constants.
 *
 * @param first the number of its first case
 * @param end the number after its last case
 * @param size2 how many values the second number has, and likewise for the others
 */
record InputTable(int first, int end, int size2, int size3, int size4, int size5) {
    // The categories of a card, in the sizes below, are those of CardInputs.

    /** Each class that is not all home: its rank, and the places of both twins in detail. */
    static final InputTable CLASS = of(0, 13, 45);
    /** The same classes from twos to queens: the places of its twins and of its parents, whether a parent is uncovered, and whether the rank is high. */
    static final InputTable PARENTS = of(CLASS.end, 21, 21, 2, 2);
    /** Each card that has up to 6 of its suit to go home before it: its place in detail, that number, and how many of those are face down or out of reach. */
    static final InputTable SUIT = of(PARENTS.end, 9, 7, 3, 3);
    /** Each head but a king: the cards under it, its parents' places, and its twin's place. */
    static final InputTable HEAD_PARENTS = of(SUIT.end, 7, 21, 6);
    /** Each head: the cards under it, its rank, and whether it is stuck, can go to the tableau, or can go home. */
    static final InputTable HEAD_RANK = of(HEAD_PARENTS.end, 7, 13, 3);
    /** Each head: the cards under it, those of its suit that must go home before it, and how many of those are face down. */
    static final InputTable HEAD_SUIT = of(HEAD_RANK.end, 7, 6, 4);
    /** Each head: the cards under it; whether seen cards could give it a parent, and get it home; and whether one that it needs for either is out of reach. */
    static final InputTable HEAD_PROSPECT = of(HEAD_SUIT.end, 7, 2, 2, 2, 2);

    // Each talon card that has been seen. "Left" is the recycles left, up to 2; the other words are those of
    // TalonInputs.

    /** Left, need, ease, depth in the next pass, and depth in this one. */
    static final InputTable DRAWN = of(HEAD_PROSPECT.end, 3, 3, 6, 3, 4);
    /** Need, ease, depth in the next pass, and how far along the talon it is. */
    static final InputTable ALONG = of(DRAWN.end, 3, 6, 3, 8);
    /** Left, need, depth in the next pass, how many cards before it can move, and whether it can itself. */
    static final InputTable REGROUPED = of(ALONG.end, 3, 3, 3, 4, 2);
    /** Need, ease, the ease of the card above, which of the two are in reach, and whether it is near the front. */
    static final InputTable COVER = of(REGROUPED.end, 3, 6, 7, 4, 2);
    /** Left, what the card is to the one above it, the ease of that one, and depth in the next pass. */
    static final InputTable COVER_KIN = of(COVER.end, 3, 3, 4, 3);
    /** For each group of three from the front: the ease of all three, and whether it is near the front. */
    static final InputTable GROUP = of(COVER_KIN.end, 6, 7, 7, 2);
    /** Left, rank, and how deep in the waste it is. */
    static final InputTable WASTE_RANK = of(GROUP.end, 3, 13, 7);
    /** Left, need, ease, and how deep in the waste it is. */
    static final InputTable WASTE_EASE = of(WASTE_RANK.end, 3, 3, 6, 7);
    /** Left, whether a lower card of its suit is before it, its parents that are before it and that are unseen, and how far it is from going home. */
    static final InputTable BURIES = of(WASTE_EASE.end, 3, 2, 3, 3, 4);

    // The whole state.

    /** Left, and the talon cards that can move: those needed and in reach, the others in reach, and those needed but out of reach. */
    static final InputTable IN_REACH = of(BURIES.end, 3, 4, 4, 4);
    /** Left, and the same cards: those that the next pass reaches, those that only this one does, and the others out of reach. */
    static final InputTable NEXT_PASS = of(IN_REACH.end, 3, 4, 4, 4);
    /** The cards in the talon, and left. */
    static final InputTable TALON_SIZE = of(NEXT_PASS.end, 25, 3);
    /** The draw, and the cards in the talon in steps of five. */
    static final InputTable DRAW = of(TALON_SIZE.end, 9, 5);
    /** Under a pass limit: the recycles left, and the cards in the stock. */
    static final InputTable STOCK = of(DRAW.end, 5, 25);
    /** The face-down cards in the columns. */
    static final InputTable FACE_DOWN = of(STOCK.end, 22);
    /** The empty columns, and the kings that are heads, in the talon, and unseen. */
    static final InputTable KINGS = of(FACE_DOWN.end, 4, 4, 3, 4);
    /** The face-down cards in the column that is turning one, and the share of the unseen cards that could move, in sixths. */
    static final InputTable TURNING = of(KINGS.end, 7, 7);
    /** The cards home, in steps of four. */
    static final InputTable HOME = of(TURNING.end, 14);
    /** The heads that can move, the talon cards in reach that can, and the unseen talon cards in steps of eight. */
    static final InputTable MOBILITY = of(HOME.end, 4, 4, 4);

    static final int CASES = MOBILITY.end;

    private static InputTable of(int first, int... sizes) {
        int[] all = {1, 1, 1, 1, 1};
        System.arraycopy(sizes, 0, all, 0, sizes.length);
        return new InputTable(
                first, first + all[0] * all[1] * all[2] * all[3] * all[4], all[1], all[2], all[3], all[4]);
    }

    int at(int a) {
        return at(a, 0, 0, 0, 0);
    }

    int at(int a, int b) {
        return at(a, b, 0, 0, 0);
    }

    int at(int a, int b, int c) {
        return at(a, b, c, 0, 0);
    }

    int at(int a, int b, int c, int d) {
        return at(a, b, c, d, 0);
    }

    int at(int a, int b, int c, int d, int e) {
        int number = first + (((a * size2 + b) * size3 + c) * size4 + d) * size5 + e;
        assert number < end && b < size2 && c < size3 && d < size4 && e < size5;
        return number;
    }
}
