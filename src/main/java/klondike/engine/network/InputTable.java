package klondike.engine.network;

import klondike.engine.state.CaseTable;

/**
 * The questions that the network asks about a card, or about the whole state. Each is a {@link CaseTable}, and each case is
 * one input. A comment lists the numbers of its table's answer, in order.
 *
 * <p>No question asks for a suit, so what is learned of one suit holds for all. Cases are numbered by their order here, so
 * after any change every network must be trained again.
 */
final class InputTable {
    // The categories of a card, in the sizes below, are those of CardInputs.

    /** Each class that is not all home: its rank, and the places of both twins in detail. */
    static final CaseTable CLASS = CaseTable.of(0, 13, 45);
    /** The same classes from twos to queens: the places of its twins and of its parents, whether a parent is uncovered, and whether the rank is high. */
    static final CaseTable PARENTS = CaseTable.of(CLASS.end(), 21, 21, 2, 2);
    /** Each card that has up to 6 of its suit to go home before it: its place in detail, that number, and how many of those are face down or out of reach. */
    static final CaseTable SUIT = CaseTable.of(PARENTS.end(), 9, 7, 3, 3);
    /** Each head but a king: the cards under it, its parents' places, and its twin's place. */
    static final CaseTable HEAD_PARENTS = CaseTable.of(SUIT.end(), 7, 21, 6);
    /** Each head: the cards under it, its rank, and whether it is stuck, can go to the tableau, or can go home. */
    static final CaseTable HEAD_RANK = CaseTable.of(HEAD_PARENTS.end(), 7, 13, 3);
    /** Each head: the cards under it, those of its suit that must go home before it, and how many of those are face down. */
    static final CaseTable HEAD_SUIT = CaseTable.of(HEAD_RANK.end(), 7, 6, 4);
    /** Each head: the cards under it; whether seen cards could give it a parent, and get it home; and whether one that it needs for either is out of reach. */
    static final CaseTable HEAD_PROSPECT = CaseTable.of(HEAD_SUIT.end(), 7, 2, 2, 2, 2);

    // Each talon card that has been seen. TalonInputs explains its "need", "ease" and "depth".
    // The recycles left count up to 2.

    /** The recycles left, the card's need and ease, and its depth in the next pass and in this one. */
    static final CaseTable DRAWN = CaseTable.of(HEAD_PROSPECT.end(), 3, 3, 6, 3, 4);
    /** The card's need and ease, its depth in the next pass, and how far along the talon it is. */
    static final CaseTable ALONG = CaseTable.of(DRAWN.end(), 3, 6, 3, 8);
    /** The recycles left, the card's need, its depth in the next pass, how many cards before it can move, and whether it can itself. */
    static final CaseTable REGROUPED = CaseTable.of(ALONG.end(), 3, 3, 3, 4, 2);
    /** The card's need and ease, the ease of the card that will lie on it, which of the two are in reach, and whether it is near the front. */
    static final CaseTable COVER = CaseTable.of(REGROUPED.end(), 3, 6, 7, 4, 2);
    /** The recycles left, how the card is related to the one that will lie on it, the ease of that one, and its own depth in the next pass. */
    static final CaseTable COVER_KIN = CaseTable.of(COVER.end(), 3, 3, 4, 3);
    /** For each group of three from the front: the ease of all three, and whether it is near the front. */
    static final CaseTable GROUP = CaseTable.of(COVER_KIN.end(), 6, 7, 7, 2);
    /** The recycles left, the card's rank, and how deep in the waste it is. */
    static final CaseTable WASTE_RANK = CaseTable.of(GROUP.end(), 3, 13, 7);
    /** The recycles left, the card's need and ease, and how deep in the waste it is. */
    static final CaseTable WASTE_EASE = CaseTable.of(WASTE_RANK.end(), 3, 3, 6, 7);
    /** The recycles left, whether a lower card of its suit is before it, its parents that are before it and that are unseen, and how far it is from going home. */
    static final CaseTable BURIES = CaseTable.of(WASTE_EASE.end(), 3, 2, 3, 3, 4);

    // The whole state.

    /** The recycles left, and counts of the talon cards that can move: those needed and in reach, the others in reach, and those needed but out of reach. */
    static final CaseTable IN_REACH = CaseTable.of(BURIES.end(), 3, 4, 4, 4);
    /** The recycles left, and counts of the same cards: those that the next pass reaches, those that only this one does, and the others out of reach. */
    static final CaseTable NEXT_PASS = CaseTable.of(IN_REACH.end(), 3, 4, 4, 4);
    /** The cards in the talon, and the recycles left. */
    static final CaseTable TALON_SIZE = CaseTable.of(NEXT_PASS.end(), 25, 3);
    /** The draw, and the cards in the talon in steps of five. */
    static final CaseTable DRAW = CaseTable.of(TALON_SIZE.end(), 9, 5);
    /** Under a pass limit: the recycles left, and the cards in the stock. */
    static final CaseTable STOCK = CaseTable.of(DRAW.end(), 5, 25);
    /** The face-down cards in the columns. */
    static final CaseTable FACE_DOWN = CaseTable.of(STOCK.end(), 22);
    /** The empty columns, and the kings that are heads, in the talon, and unseen. */
    static final CaseTable KINGS = CaseTable.of(FACE_DOWN.end(), 4, 4, 3, 4);
    /** The face-down cards in the column that is turning one, and the share of the unseen cards that could move, in sixths. */
    static final CaseTable TURNING = CaseTable.of(KINGS.end(), 7, 7);
    /** The cards home, in steps of four. */
    static final CaseTable HOME = CaseTable.of(TURNING.end(), 14);
    /** The heads that can move, the talon cards in reach that can, and the unseen talon cards in steps of eight. */
    static final CaseTable MOBILITY = CaseTable.of(HOME.end(), 4, 4, 4);

    static final int CASES = MOBILITY.end();

    private InputTable() {}
}
