package klondike.engine.moves;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import klondike.engine.state.CaseTable;

/**
 * What the {@link MoveOrder} looks at in a commitment. Each feature sorts commitments into a small table of cases, and
 * each case has one of the {@link Weights}. A table is indexed by counts, by 0 or 1 for no or yes, or by the categories
 * that are named where the feature is worked out.
 *
 * <p>The set is small because more features save the solver no nodes. Nor does learning the order during a search, by
 * nested policy adaptation.
 */
public final class Features {
    private static final Map<String, CaseTable> ALL = new LinkedHashMap<>();

    // Any commitment of a game with wild cards, which has only these two.

    /** By whether it goes home, its source, and the cards under a head up to 6, or else the rank in steps of two. */
    static final CaseTable ROUGH = add("rough", 2, 3, 7);
    /** By the number of reserve cards laid down, up to 3. */
    static final CaseTable ROUGH_HELPERS = add("rough_helpers", 4);

    // Any commitment.

    /** By how many members of its node come before the one at which it is made, up to 3. */
    static final CaseTable DETOUR = add("detour", 4);
    /** By the number of reserve cards laid down, up to 3. */
    static final CaseTable HELPERS = add("helpers", 4);

    // A card goes home.

    /** By source, and rank in steps of three. */
    static final CaseTable HOME_RANK = add("home_rank", 3, 5);
    /** By the number of its children that still need a parent, and its twin's whereabouts. */
    static final CaseTable HOME_ORPHANS = add("home_orphans", 3, 5);
    /** By source, and the whereabouts of the next card of its suit. */
    static final CaseTable HOME_SUCCESSOR = add("home_successor", 3, 5);
    /** By source, and whether the card is safe. */
    static final CaseTable HOME_SAFE = add("home_safe", 3, 2);

    // A card goes to the tableau.

    /** By source, and rank in steps of three. */
    static final CaseTable TABLEAU_RANK = add("tableau_rank", 3, 5);
    /** A head: by how many of its parents are not in the tableau (or it is a king), and its twin's whereabouts. */
    static final CaseTable HEAD_TWIN = add("head_twin", 4, 5);
    /** The same for a card from anywhere else. */
    static final CaseTable PLACED_TWIN = add("placed_twin", 4, 5);
    /** By source, and whether a parent could go home next. */
    static final CaseTable COVERS_NEXT = add("covers_next", 3, 2);
    /** By source, and whether the card could go home instead. */
    static final CaseTable COULD_GO_HOME = add("could_go_home", 3, 2);
    /** Not a head: by whether its class is open already, and which child is waiting for it. */
    static final CaseTable AWAITED = add("awaited", 2, 5);
    /** By whether it is a head, or a blocked one; how much its twin needs a parent; and where the other parent is. */
    static final CaseTable RIVAL = add("rival", 3, 4, 6);

    // A head moves.

    /** By the number of cards under it, up to 6. */
    static final CaseTable DEPTH = add("depth", 7);
    /** It empties a column: by whether one is empty already, and which king is waiting. */
    static final CaseTable EMPTIES = add("empties", 2, 4);
    /** By whether the card under it can move, and whether a head can move onto that card. */
    static final CaseTable TURNS = add("turns", 2, 2);

    // An exact talon card moves. "Wanted", "playable" and "lasting" are explained in TalonFeatures.

    /** By the number of cards after it in the talon, in steps of three, up to 6. */
    static final CaseTable BEHIND = add("behind", 7);
    /** By whether only this pass reaches it, and whether the move leaves an offset. */
    static final CaseTable OFFSET = add("offset", 2, 2);
    /** By how many other wanted cards are in reach now, and how many will be, each up to 2. */
    static final CaseTable WANTED = add("wanted", 3, 3);
    /** The same for playable cards. */
    static final CaseTable PLAYABLE = add("playable", 3, 3);
    /** The same for lasting cards, counting those that the next pass reaches. */
    static final CaseTable LASTING = add("lasting", 3, 3);
    /** By how many wanted cards are out of reach earlier in the talon, and how many later, each up to 2. */
    static final CaseTable STRANDED = add("stranded", 3, 3);
    /** By whether it makes another talon card playable, and then whether that is in reach. */
    static final CaseTable FOLLOWER = add("follower", 3);

    // An exact talon card moves under a pass limit. The recycles left are those after the move, up to 2.

    /** By the recycles left, whether it takes a recycle, and the number of draws, up to 8. */
    static final CaseTable DRAWS = add("draws", 3, 2, 9);
    /** By the recycles left, and how many wanted and other playable cards the draws go past, each up to 2. */
    static final CaseTable SKIPPED = add("skipped", 3, 3, 3);
    /** By the recycles left, and how many cards that can soon go home the draws go past, up to 3. */
    static final CaseTable SKIPPED_LOW = add("skipped_low", 3, 4);
    /** By the recycles left; whether the card under it in the waste is none, stuck, playable or wanted; and whether a lower one of its suit is in the waste. */
    static final CaseTable UNCOVERS = add("uncovers", 3, 4, 2);
    /** By the recycles left; and how many lasting cards the next pass will reach before it, and after it, each up to 2. */
    static final CaseTable REGROUPS = add("regroups", 3, 3, 3);

    private Features() {}

    /** The features by the names that they have in a file of weights, in the order of their cases. */
    public static Map<String, CaseTable> all() {
        return Collections.unmodifiableMap(ALL);
    }

    /** The number of cases in all features together. */
    public static int cases() {
        int cases = 0;
        for (CaseTable feature : ALL.values()) {
            cases = feature.end();
        }
        return cases;
    }

    private static CaseTable add(String name, int... sizes) {
        CaseTable feature = CaseTable.of(cases(), sizes);
        ALL.put(name, feature);
        return feature;
    }
}
