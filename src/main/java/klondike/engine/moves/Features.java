package klondike.engine.moves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What the {@link MoveOrder} looks at in a commitment. Each feature sorts commitments into a small table of cases, and
 * each case has one of the {@link Weights}. A table is indexed by counts, by 0 or 1 for no or yes, or by the categories
 * that are named where the feature is worked out.
 */
public final class Features {
    /**
     * A table of up to three dimensions, as a stretch of the array of all weights. It is a record so that the JIT
     * compiler treats its fields as constants.
     */
    public record Feature(String name, int first, int rows, int columns, int layers) {
        public int size() {
            return rows * columns * layers;
        }

        int at(int row) {
            return first + row;
        }

        int at(int row, int column) {
            return first + row * columns + column;
        }

        int at(int row, int column, int layer) {
            return first + (row * columns + column) * layers + layer;
        }
    }

    private static final List<Feature> ALL = new ArrayList<>();

    // Any commitment.

    /** By how many members of its node come before the one at which it is made, up to 3. */
    static final Feature DETOUR = add("detour", 4);
    /** By the number of reserve cards laid down, up to 3. */
    static final Feature HELPERS = add("helpers", 4);

    // A card goes home.

    /** By source, and rank in steps of three. */
    static final Feature HOME_RANK = add("home_rank", 3, 5);
    /** By the number of its children that still need a parent, and its twin's whereabouts. */
    static final Feature HOME_ORPHANS = add("home_orphans", 3, 5);
    /** By source, and the whereabouts of the next card of its suit. */
    static final Feature HOME_SUCCESSOR = add("home_successor", 3, 5);
    /** By source, and whether the card is safe. */
    static final Feature HOME_SAFE = add("home_safe", 3, 2);

    // A card goes to the tableau.

    /** By source, and rank in steps of three. */
    static final Feature TABLEAU_RANK = add("tableau_rank", 3, 5);
    /** A head: by how many of its parents are not in the tableau (or it is a king), and its twin's whereabouts. */
    static final Feature HEAD_TWIN = add("head_twin", 4, 5);
    /** The same for a card from anywhere else. */
    static final Feature PLACED_TWIN = add("placed_twin", 4, 5);
    /** By source, and whether a parent could go home next. */
    static final Feature COVERS_NEXT = add("covers_next", 3, 2);
    /** By source, and whether the card could go home instead. */
    static final Feature COULD_GO_HOME = add("could_go_home", 3, 2);
    /** Not a head: by whether its class is open already, and which child is waiting for it. */
    static final Feature AWAITED = add("awaited", 2, 5);
    /** By whether it is a head, or a blocked one; how much its twin needs a parent; and where the other parent is. */
    static final Feature RIVAL = add("rival", 3, 4, 6);

    // A head moves.

    /** By the number of cards under it, up to 6. */
    static final Feature DEPTH = add("depth", 7);
    /** It empties a column: by whether one is empty already, and which king is waiting. */
    static final Feature EMPTIES = add("empties", 2, 4);
    /** By whether the card under it can move, and whether a head can move onto that card. */
    static final Feature TURNS = add("turns", 2, 2);

    // An exact talon card moves. "Wanted", "playable" and "lasting" are explained in TalonFeatures.

    /** By the number of cards after it in the talon, in steps of three, up to 6. */
    static final Feature BEHIND = add("behind", 7);
    /** By whether only this pass reaches it, and whether the move leaves an offset. */
    static final Feature OFFSET = add("offset", 2, 2);
    /** By how many other wanted cards are in reach now, and how many will be, each up to 2. */
    static final Feature WANTED = add("wanted", 3, 3);
    /** The same for playable cards. */
    static final Feature PLAYABLE = add("playable", 3, 3);
    /** The same for lasting cards, counting those that the next pass reaches. */
    static final Feature LASTING = add("lasting", 3, 3);
    /** By how many wanted cards are out of reach earlier in the talon, and how many later, each up to 2. */
    static final Feature STRANDED = add("stranded", 3, 3);
    /** By whether it makes another talon card playable, and then whether that is in reach. */
    static final Feature FOLLOWER = add("follower", 3);

    // An exact talon card moves under a pass limit. "Left" is the recycles left afterwards, up to 2.

    /** By left, whether it takes a recycle, and the number of draws, up to 8. */
    static final Feature DRAWS = add("draws", 3, 2, 9);
    /** By left, and how many wanted and other playable cards the draws go past, each up to 2. */
    static final Feature SKIPPED = add("skipped", 3, 3, 3);
    /** By left, and how many cards that can soon go home the draws go past, up to 3. */
    static final Feature SKIPPED_LOW = add("skipped_low", 3, 4);
    /** By left; whether the card under it in the waste is none, stuck, playable or wanted; and whether a lower one of its suit is in the waste. */
    static final Feature UNCOVERS = add("uncovers", 3, 4, 2);
    /** By left; and how many lasting cards the next pass will reach before it, and after it, each up to 2. */
    static final Feature REGROUPS = add("regroups", 3, 3, 3);

    private Features() {}

    public static List<Feature> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** The number of cases in all features together. */
    public static int cases() {
        return ALL.isEmpty()
                ? 0
                : ALL.get(ALL.size() - 1).first() + ALL.get(ALL.size() - 1).size();
    }

    private static Feature add(String name, int... sizes) {
        Feature feature =
                new Feature(name, cases(), sizes[0], sizes.length > 1 ? sizes[1] : 1, sizes.length > 2 ? sizes[2] : 1);
        ALL.add(feature);
        return feature;
    }
}
