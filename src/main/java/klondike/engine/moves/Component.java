package klondike.engine.moves;

import java.util.Arrays;
import klondike.engine.state.State;

/**
 * One node of the search: the states that reversible moves connect, and the commitments that leave them. A move is
 * reversible when a free card goes home or a foundation card comes back. So the states, its <i>members</i>, differ only
 * in the cards that are home. Each can reach all the others, so they win or lose together.
 *
 * <p>Where no card may come back, the members are the states that the entry can reach. They all lose if it does, but its
 * win says nothing of theirs.
 *
 * <p>A component is reused for every node at one depth. Its buffers grow to fit and then allocate no more.
 */
public final class Component {
    /** The member at which the search entered. */
    public final State entry = new State();

    /** The {@link klondike.engine.state.Conflicts} at this node, and once it is dead, in the whole search below it. */
    public int conflicts;

    /** The exact talon cards that may be taken, and the entry's {@link klondike.engine.state.RelaxedTalon#stackedCards}. */
    long inReach;

    long stacked;

    // By member: the cards that it offers to move to the tableau and home, and its open classes.
    long[] offeredTableau = new long[8];
    long[] offeredHome = new long[8];
    long[] open = new long[8];

    private long[] homes = new long[8];
    private int[] previous = new int[8];
    private int size;
    private int visited;
    private boolean walking;
    private long[] commitments = new long[16];
    private int commitmentCount;
    private long lastTaken;
    private int goalMember;
    private long nextAtGoal;

    /** Forgets all but the entry, which is the first member to visit. */
    void begin(long cardsInReach, long stackedCards) {
        inReach = cardsInReach;
        stacked = stackedCards;
        size = 0;
        visited = 0;
        walking = true;
        conflicts = 0;
        goalMember = -1;
        commitmentCount = 0;
        addMember(entry.home, 0);
    }

    boolean hasMemberToVisit() {
        return walking && visited < size;
    }

    int nextMember() {
        return visited++;
    }

    /** How many members the walk has found so far. */
    public int size() {
        return size;
    }

    /** The cards that are home in a member. */
    public long home(int member) {
        return homes[member];
    }

    /** The member from which the walk first reached this one. */
    int previous(int member) {
        return previous[member];
    }

    boolean contains(long home) {
        for (int member = size - 1; member >= 0; member--) {
            if (homes[member] == home) {
                return true;
            }
        }
        return false;
    }

    void addMember(long home, int from) {
        if (size == homes.length) {
            homes = Arrays.copyOf(homes, 2 * size);
            previous = Arrays.copyOf(previous, 2 * size);
            offeredTableau = Arrays.copyOf(offeredTableau, 2 * size);
            offeredHome = Arrays.copyOf(offeredHome, 2 * size);
            open = Arrays.copyOf(open, 2 * size);
        }
        offeredTableau[size] = 0;
        offeredHome[size] = 0;
        homes[size] = home;
        previous[size++] = from;
    }

    void addCommitment(long commitment) {
        if (commitmentCount == commitments.length) {
            commitments = Arrays.copyOf(commitments, 2 * commitmentCount);
        }
        commitments[commitmentCount++] = commitment;
    }

    /** Drops every commitment in favour of one, and ends the walk. */
    void force(long commitment) {
        walking = false;
        commitments[0] = commitment;
        commitmentCount = 1;
    }

    /** Records that a member has enough cards home, once the spare cards below {@code next} have joined them. That ends the walk. */
    void meetGoalAt(int member, long next) {
        walking = false;
        goalMember = member;
        nextAtGoal = next;
    }

    /** Whether a member meets a goal of fewer than all the cards. */
    public boolean meetsGoal() {
        return goalMember >= 0;
    }

    int goalMember() {
        return goalMember;
    }

    long nextAtGoal() {
        return nextAtGoal;
    }

    public int commitmentsLeft() {
        return commitmentCount;
    }

    /** Removes and returns the best-scored commitment. Most nodes try only a few, so sorting would be wasted. */
    public long takeBest() {
        int best = 0;
        for (int i = 1; i < commitmentCount; i++) {
            if (commitments[i] > commitments[best]) {
                best = i;
            }
        }
        lastTaken = commitments[best];
        commitments[best] = commitments[--commitmentCount];
        return lastTaken;
    }

    public long lastTaken() {
        return lastTaken;
    }
}
