package klondike.engine.search;

import java.util.Arrays;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.Component;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.MoveGenerator;
import klondike.engine.moves.MoveMaker;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Weights;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Depth-first search of one game, real or relaxed. A node is marked in the table only when it is settled, so a search
 * may be cut off and started again at any time, and no result depends on the path that led to it.
 */
public final class DepthFirstSearch {
    /** Each commitment unlocks a card or takes one from the talon, so no line has more than 52. */
    private static final int MAX_DEPTH = CardBits.COUNT + 1;

    private static final int MAX_PROBES = 16;

    /** A probe that refutes one state in so many keeps the patience that it was given. */
    private static final int SEARCHES_PER_REFUTATION = 16;

    /** A probe starts as if it had made so many searches at that rate, so that its first few do not sway it much. */
    private static final int PRIOR_SEARCHES = 8;

    private final Layout layout;
    private final RelaxedTalon talon;
    private final MoveMaker maker;
    private final MoveGenerator generator;
    private final TranspositionTable table;
    private final OrderBias bias;
    private final Component[] stack = new Component[MAX_DEPTH];
    private final DepthFirstSearch[] probes = new DepthFirstSearch[MAX_PROBES];
    /** By probe: the nodes that a subtree may cost before that probe is asked. */
    private final int[] patience = new int[MAX_PROBES];

    /** By depth: the probes that are known to win from that node, with a bit for each. It would be idle to ask them there. */
    private final int[] winningProbes = new int[MAX_DEPTH];

    private Relaxation relaxation = Relaxation.REAL;
    private boolean isReal;
    private int probeCount;

    /** The nodes expanded in this game, not counting its probes'. */
    private long expanded;

    /** As a probe: the states that it has searched, and those of them that lost. */
    private int searched;

    private int refuted;

    /** As a probe: what its patience is multiplied by, in 256ths. */
    private long patienceFactor;

    public DepthFirstSearch(Layout layout, OrderBias bias, MemoryBudget memory, int initialTableSize) {
        this.layout = layout;
        this.bias = bias;
        this.talon = new RelaxedTalon(layout);
        this.table = new TranspositionTable(talon, memory, initialTableSize);
        this.maker = new MoveMaker(layout, talon);
        this.generator = new MoveGenerator(layout, talon, bias);
        Arrays.setAll(stack, depth -> new Component());
    }

    /** Sets the game to be played on the loaded layout. */
    public void play(Relaxation game) {
        relaxation = game;
        isReal = game.isReal();
        talon.relax(game);
        // A relaxed game keeps to one order, so that it soon meets the wins that it has stored.
        generator.orderBy(Weights.sighted(talon.family()), talon.wild == 0);
        clear();
    }

    public boolean plays(Relaxation game) {
        return relaxation.equals(game);
    }

    /** Prepares for a higher goal on the same layout: it keeps the dead states, and drops its probes. */
    public void raiseGoal() {
        table.forgetWins();
        probeCount = 0;
        expanded = 0;
    }

    /** Whether the table has been refused memory. */
    public boolean isCramped() {
        return table.isCramped();
    }

    /** Forgets everything, and gives back the memory. */
    public void clear() {
        table.clear();
        searched = 0;
        refuted = 0;
        patienceFactor = 256;
        probeCount = 0;
        expanded = 0;
    }

    /** What this game makes of the talon. */
    public RelaxedTalon talon() {
        return talon;
    }

    /** Whether the image of a state is in the table as dead. */
    public boolean knowsDead(State state) {
        return !table.isEmpty() && Lookup.outcome(lookUp(state)) == Outcome.DEAD;
    }

    public boolean loosens(DepthFirstSearch other) {
        return talon.loosens(other.talon);
    }

    /**
     * Adds a <i>probe</i>: a looser game that is asked about any node whose subtree has already cost so many nodes. If
     * the looser game loses from there, so does this one, and the rest of the subtree is skipped. Probes that are due
     * together are asked in the order that they were added.
     */
    void probeWith(DepthFirstSearch looser, int nodes) {
        if (!looser.loosens(this)) {
            throw new IllegalArgumentException(looser.relaxation + " proves nothing about " + relaxation);
        }
        probes[probeCount] = looser;
        patience[probeCount++] = nodes;
    }

    /** Searches from the start, for at most so many nodes. */
    public Outcome run(long nodes, Budget budget) {
        budget.startSlice(nodes);
        return judge(layout.start, budget);
    }

    /** Searches from the image of a state of this game or a stricter one. */
    public Outcome judge(State state, Budget budget) {
        enter(state);
        return search(0, budget);
    }

    /** Judges a state as a probe. A probe is asked sooner the more of its searches have paid off on this position. */
    private Outcome probe(State state, Budget budget) {
        long nodesBefore = budget.nodes();
        Outcome outcome = judge(state, budget);
        if (budget.nodes() > nodesBefore) {
            searched++;
            refuted += outcome == Outcome.DEAD ? 1 : 0;
            patienceFactor = 256
                    * (PRIOR_SEARCHES + (long) searched)
                    / (PRIOR_SEARCHES + SEARCHES_PER_REFUTATION * (long) refuted);
        }
        return outcome;
    }

    /** What the table knows of the image of a state, as a {@link Lookup}, with no search. */
    private long lookUp(State state) {
        State image = enter(state);
        maker.settle(image);
        return table.get(image.key(image.home), image.offset, image.recycles);
    }

    private State enter(State state) {
        State image = stack[0].entry;
        image.copy(state);
        talon.project(image);
        return image;
    }

    /** Searches from the entry of the node at a depth. If that is dead, the node is left with its conflicts. */
    private Outcome search(int depth, Budget budget) {
        Component node = stack[depth];
        State state = node.entry;

        winningProbes[depth] = 0;

        // 1. Make the forced moves.
        maker.settle(state);
        if (maker.isWon(state) || layout.goal.isMetByTurning(state.down)) {
            return Outcome.WIN;
        }

        // 2. Ask the table.
        long lookup = table.get(state.key(state.home), state.offset, state.recycles);
        Outcome outcome = Lookup.outcome(lookup);
        if (outcome != Outcome.OPEN || !budget.spend()) {
            node.conflicts = Lookup.conflicts(lookup);
            return outcome;
        }
        expanded++;

        // 3. Ask the tables of the probes that have refuted anything yet.
        for (int i = 0; i < probeCount; i++) {
            long known = probes[i].refuted > 0 ? probes[i].lookUp(state) : 0;
            if (Lookup.outcome(known) == Outcome.DEAD) {
                node.conflicts = Lookup.conflicts(known) | talon.conflictsUnseenBy(probes[i].talon, state);
                store(node, state.home, Outcome.DEAD);
                return Outcome.DEAD;
            }
            winningProbes[depth] |= Lookup.outcome(known) == Outcome.WIN ? 1 << i : 0;
        }

        // 4. Start to list the commitments. Skip talon cards that have lost from these cards at another offset.
        generator.begin(node, Lookup.refuted(lookup));
        node.conflicts |= Lookup.conflicts(lookup);

        // 5. Try them, and once the node is settled, mark the members that are settled with it.
        // A win of the real game ends the search, so nobody would look it up.
        outcome = tryCommitments(depth, budget);
        if (outcome == Outcome.DEAD || outcome == Outcome.WIN && !isReal) {
            int settled = outcome == Outcome.DEAD || layout.allowsCardsBack() ? node.size() : 1;
            for (int member = 0; member < settled; member++) {
                store(node, node.home(member), outcome);
            }
        }
        return outcome;
    }

    private void store(Component node, long home, Outcome outcome) {
        table.put(node.entry.key(home), node.entry.offset, node.entry.recycles, outcome, node.conflicts);
    }

    /** Searches below each commitment, best first, and asks each probe once the node has cost enough. */
    private Outcome tryCommitments(int depth, Budget budget) {
        Component node = stack[depth];
        Component child = stack[depth + 1];
        long expandedBefore = expanded;
        long first = 0;

        for (int tried = 0; generator.hasCommitment(node); tried++) {
            for (int due = dueProbes(expanded - expandedBefore) & ~winningProbes[depth]; due != 0; due &= due - 1) {

                DepthFirstSearch probe = probes[Integer.numberOfTrailingZeros(due)];
                Outcome outcome = probe.probe(node.entry, budget);
                if (outcome != Outcome.WIN) {
                    node.conflicts = probe.stack[0].conflicts | talon.conflictsUnseenBy(probe.talon, node.entry);
                    return outcome;
                }
                winningProbes[depth] |= Integer.lowestOneBit(due);
            }
            long commitment = node.takeBest();
            first = tried == 0 ? commitment : first;
            maker.commit(node, commitment, child.entry);
            Outcome outcome = search(depth + 1, budget);
            if (outcome != Outcome.DEAD) {
                if (outcome == Outcome.WIN && tried > 0) {
                    bias.learn(first, commitment);
                }
                return outcome;
            }
            // A probe that wins after this commitment wins before it too.
            winningProbes[depth] |= winningProbes[depth + 1];
            if (layout.backjumps && maker.refutesNode(node, commitment, child.conflicts)) {
                node.conflicts = child.conflicts;
                return Outcome.DEAD;
            }
            node.conflicts |= child.conflicts;
        }
        return node.meetsGoal() ? Outcome.WIN : Outcome.DEAD;
    }

    /** The probes whose patience has run out at a node that has cost so many nodes, with a bit for each. */
    private int dueProbes(long cost) {
        int due = 0;
        for (int i = 0; i < probeCount && cost > 0; i++) {
            due |= 256 * cost >= patience[i] * probes[i].patienceFactor ? 1 << i : 0;
        }
        return due;
    }

    /** Plays the winning line, which is still on the stack after the real game's first win, into a line builder. */
    public void retrace(LineBuilder line) {
        State state = new State();
        state.copy(layout.start);
        talon.project(state);
        for (int depth = 0; ; depth++) {
            for (long forced; (forced = maker.forced(state)) != 0 && !maker.isWon(state); ) {
                line.sendHome(CardBits.lowest(forced));
                maker.sendHome(state, CardBits.lowest(forced));
            }
            if (maker.isWon(state)) {
                line.finish();
                return;
            }
            if (layout.goal.isMetByTurning(state.down)) {
                return;
            }
            Component node = stack[depth];
            if (node.meetsGoal()) {
                line.finishAtGoal(node);
                return;
            }
            long commitment = node.lastTaken();
            line.commit(node, commitment);
            maker.commit(node, commitment, state);
        }
    }
}
