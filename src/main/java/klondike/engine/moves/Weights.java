package klondike.engine.moves;

/**
 * What each feature of a commitment adds to its score, in sixteenths of a unit of log-odds. docs/engine.md says how the
 * numbers were fitted.
 *
 * <p>The first index of each table is the <i>sight</i>. {@link #SIGHTED} is fitted to find wins soon. {@link #BLIND} is
 * fitted to win without undo, and its weights are equal wherever a feature depends on a face-down card's place.
 *
 * <p>The other indexes are counts, 0 or 1 for no or yes, or the categories named in {@link MoveOrder} and {@link
 * Whereabouts}.
 */
final class Weights {
    static final int SIGHTED = 0;
    static final int BLIND = 1;

    /** By how late the walk met the member, up to 3. */
    static final int[][] DETOUR = {
        {-3, 16, -3, -11},
        {10, -5, 1, -6}
    };

    /** By the number of reserve cards laid down, up to 3. */
    static final int[][] HELPERS = {
        {25, 8, -5, -49},
        {59, 18, -29, -105}
    };

    /** Going home: by source, and rank in steps of three. */
    static final int[][][] HOME_RANK = {
        {{12, 4, 6, 19, 3}, {8, -22, 9, 5, -1}, {-4, 8, 3, -2, -15}},
        {{24, 32, -4, -41, -29}, {7, -17, 6, 16, -23}, {12, 28, -1, -45, -33}}
    };

    /** Going home: by the number of its children that still need a parent, and its twin's whereabouts. */
    static final int[][][] HOME_ORPHANS = {
        {{1, 12, -13, 4, 19}, {-14, 3, 16, -7, 11}, {-7, -4, 25, 0, -1}},
        {{3, 2, 12, 33, 30}, {-21, -5, 0, 30, -6}, {-27, 5, 28, -20, -14}}
    };

    /** Going home: by source, and the whereabouts of the next card of its suit. */
    static final int[][][] HOME_SUCCESSOR = {
        {{0, 8, 23, -2, 6}, {0, -1, 45, -26, -3}, {0, -12, 10, -8, 9}},
        {{0, -8, 35, -2, 17}, {0, 12, 71, -48, -8}, {0, -16, 17, -10, 1}}
    };

    /** Going home: by source, and whether the card is safe. */
    static final int[][][] HOME_SAFE = {
        {{16, 0}, {8, -6}, {-1, 0}},
        {{14, 0}, {7, -3}, {-9, 0}}
    };

    /** To the tableau: by source, and rank in steps of three. */
    static final int[][][] TABLEAU_RANK = {
        {{14, 11, -3, -2, -16}, {-27, -3, 4, 8, -4}, {-1, -6, -1, 7, 0}},
        {{23, 24, -10, -9, -7}, {-49, -13, 1, 14, 9}, {-23, -6, 5, -14, 0}}
    };

    /** A head takes a parent: by how many parents are not in the tableau (or it is a king), and twin's whereabouts. */
    static final int[][][] HEAD_TWIN = {
        {{8, 30, -4, 33, 38}, {-22, 13, 36, -23, -4}, {1, -21, -13, -17, -14}, {-2, -6, -7, -10, -4}},
        {{-4, 44, -13, 66, 88}, {-28, 23, 32, -31, -7}, {-27, -1, 5, -33, -33}, {6, 13, -5, -16, -7}}
    };

    /** The same for a card from anywhere else. */
    static final int[][][] PLACED_TWIN = {
        {{6, 11, 0, 7, 7}, {-17, 17, 9, -19, -8}, {-2, 0, -2, -1, 7}, {0, -7, 1, 0, 7}},
        {{-10, 25, -7, 27, 20}, {-40, 17, -3, -36, -10}, {-32, 0, 16, 3, -13}, {-13, 4, 20, -6, 11}}
    };

    /** To the tableau: by source, and whether a parent could go home next. */
    static final int[][][] COVERS_NEXT = {
        {{6, -13}, {-7, -9}, {-14, 21}},
        {{13, -11}, {-11, -14}, {-42, 51}}
    };

    /** To the tableau: by source, and whether the card could go home instead. */
    static final int[][][] COULD_GO_HOME = {
        {{4, -7}, {-5, -9}, {-5, 0}},
        {{7, 12}, {-7, -20}, {-19, 0}}
    };

    /** A new card in the tableau: by whether its class is open already, and who is waiting for it. */
    static final int[][][] AWAITED = {
        {{-10, -28, 2, 28, 35}, {-22, -42, -40, -32, -40}},
        {{-17, -82, -13, 58, 81}, {-21, -93, -96, -65, -74}}
    };

    /** A head moves: by the number of cards under it, up to 6. */
    static final int[][] DEPTH = {
        {-29, -11, 2, 12, 19, 23, 24},
        {-78, -43, -3, 36, 61, 66, 86}
    };

    /** A head moves: by whether the card under it can move, and whether a head can move onto that card. */
    static final int[][][] TURNS = {
        {{-18, 23}, {17, 39}},
        {{20, 20}, {20, 20}}
    };

    /** A head moves to the tableau: by whether its twin or a parent lies somewhere under it. */
    static final int[][][] OVER_KIN = {
        {{-11, 49}, {-9, 10}},
        {{-4, -4}, {-4, -4}}
    };

    /** A column is emptied: by whether one is empty already, and which king is waiting. */
    static final int[][][] EMPTIES = {
        {{12, -47, 8, 22}, {-30, -24, -45, -19}},
        {{-42, -100, 16, 51}, {-89, -101, -116, -48}}
    };

    /** A talon card moves: by the number of cards behind it in steps of three, rounded up, up to 6. */
    static final int[][] BEHIND = {
        {-3, -4, -2, 0, 0, 3, 1},
        {3, 6, -1, -4, -3, -6, -13}
    };

    /** A talon card moves: by whether the offset reaches it, and whether the move leaves an offset. */
    static final int[][][] OFFSET = {
        {{-3, -12}, {20, -3}},
        {{3, -19}, {9, 5}}
    };

    /** A talon card moves: by how many other wanted cards are in reach before and after, each up to 2. */
    static final int[][][] WANTED = {
        {{-13, 7, 32}, {-25, 1, 19}, {-34, -21, 19}},
        {{-26, 15, 58}, {-60, 0, 50}, {-83, -44, 26}}
    };

    /** The same for all playable cards. */
    static final int[][][] PLAYABLE = {
        {{-14, 24, 54}, {-62, 8, 25}, {-65, -34, 2}},
        {{-31, 47, 113}, {-135, 6, 40}, {-150, -76, 5}}
    };

    /** The same for the aces, twos and parents of heads that will stay in reach once the offset is gone. */
    static final int[][][] LASTING = {
        {{9, -1, -10}, {-2, 2, 4}, {0, -13, -3}},
        {{-4, 2, -1}, {-10, 3, 2}, {-12, -17, 4}}
    };

    /** A talon card moves: by how many wanted cards are out of reach before and behind it, each up to 2. */
    static final int[][][] STRANDED = {
        {{-10, 2, 3}, {-9, -14, 5}, {-7, 15, 18}},
        {{-34, -3, 14}, {-5, 4, 16}, {-13, 3, 39}}
    };

    /** A talon card moves: by whether it makes another talon card playable, and then whether that is in reach. */
    static final int[][] FOLLOWER = {
        {-4, -14, 4},
        {-14, -19, 16}
    };

    private Weights() {}
}
