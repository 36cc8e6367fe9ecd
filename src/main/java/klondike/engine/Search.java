package klondike.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search of one game, real or relaxed. A node is marked in the table only when it is settled, so a search
 * may be cut off and started again at any time, and no result depends on the path that led to it.
 */
final class Search {
    /** Each commitment unlocks a card or takes one from the talon, so no line has more than 52. */
    private static final int MAX_DEPTH = Cards.COUNT + 1;

    private static final Search[] NONE = {};

    private final Layout layout;
    private final Talon talon;
    private final Mover mover;
    private final MoveGenerator generator;
    private final Table table;
    private final Component[] stack = new Component[MAX_DEPTH];

    private Relaxation relaxation = Relaxation.REAL;
    private @Nullable Search pruner;
    private Search[] probes = NONE;
    long expanded;

    Search(Layout layout, Table table, Noise noise) {
        this.layout = layout;
        this.table = table;
        this.talon = new Talon(layout);
        this.mover = new Mover(layout, talon);
        this.generator = new MoveGenerator(layout, talon, mover, noise);
        Arrays.setAll(stack, depth -> new Component());
    }

    /** Sets the game to be played on the loaded layout. The search must be new or cleared. */
    void play(Relaxation game) {
        relaxation = game;
        talon.relax(game);
    }

    void clear() {
        table.clear();
        pruner = null;
        probes = NONE;
    }

    /** Has a looser game judge every new node first. */
    void pruneWith(Search looser) {
        pruner = requireLooser(looser);
    }

    /** Has looser games judge the nodes that turn out to be expensive. */
    void probeWith(Search... looser) {
        Arrays.stream(looser).forEach(this::requireLooser);
        probes = looser.clone();
    }

    private Search requireLooser(Search other) {
        if (other == this || !other.relaxation.loosens(relaxation)) {
            throw new IllegalArgumentException(other.relaxation + " proves nothing about " + relaxation);
        }
        return other;
    }

    /** Searches from the image of a state of this game or a stricter one. */
    Outcome judge(State state, Budget budget) {
        stack[0].entry.copy(state);
        talon.project(stack[0].entry);
        return search(0, budget);
    }

    private Outcome search(int depth, Budget budget) {
        Component node = stack[depth];
        State state = node.entry;

        // 1. Make the forced moves.
        mover.settle(state);
        if (mover.isWon(state)) {
            return Outcome.WIN;
        }

        // 2. Ask the table.
        Outcome outcome = table.get(state.key(state.home), state.offset);
        if (outcome != Outcome.OPEN || !budget.spend()) {
            return outcome;
        }
        int reach = layout.reach(state.offset, talon.exactSize(state)) & ~table.refuted();
        expanded++;

        // 3. Ask the pruner. What loses in an easier game loses here.
        outcome = pruner == null ? Outcome.WIN : pruner.judge(state, budget);
        if (outcome != Outcome.WIN) {
            if (outcome == Outcome.DEAD) {
                table.put(state.key(state.home), state.offset, outcome);
            }
            return outcome;
        }

        // 4. Try the commitments, and mark every member once the node is settled.
        generator.expand(node, reach);
        outcome = tryCommitments(depth, budget);
        if (outcome != Outcome.OPEN) {
            for (int member = 0; member < node.size(); member++) {
                table.put(state.key(node.home(member)), state.offset, outcome);
            }
        }
        return outcome;
    }

    private Outcome tryCommitments(int depth, Budget budget) {
        Component node = stack[depth];
        long probeAt = probes.length == 0 ? Long.MAX_VALUE : expanded + 50;
        while (node.commitmentsLeft() > 0) {
            if (expanded > probeAt) {
                probeAt = Long.MAX_VALUE;
                for (Search probe : probes) {
                    Outcome outcome = probe.judge(node.entry, budget);
                    if (outcome != Outcome.WIN) {
                        return outcome;
                    }
                }
            }
            mover.commit(node, node.takeBest(), stack[depth + 1].entry);
            Outcome outcome = search(depth + 1, budget);
            if (outcome != Outcome.DEAD) {
                return outcome;
            }
        }
        return Outcome.DEAD;
    }

    /** After the real game's first win from the start: tells a realiser the line, which is still on the stack. */
    void retrace(Realiser realiser) {
        State state = new State();
        state.copy(layout.start);
        talon.project(state);
        for (int depth = 0; ; depth++) {
            for (long forced; (forced = mover.forced(state)) != 0 && !mover.isWon(state); ) {
                realiser.sendHome(Cards.lowest(forced));
                mover.sendHome(state, Cards.lowest(forced));
            }
            if (mover.isWon(state)) {
                realiser.finish();
                return;
            }
            Component node = stack[depth];
            long commitment = node.lastTaken();
            retraceWalk(node, Commitment.member(commitment), realiser);
            realiser.commit(commitment, layout.cardsAt(Commitment.helpers(commitment)));
            mover.commit(node, commitment, state);
        }
    }

    private static void retraceWalk(Component node, int member, Realiser realiser) {
        if (member != 0) {
            retraceWalk(node, node.parent(member), realiser);
            int card = Cards.lowest(node.home(member) ^ node.home(node.parent(member)));
            if (Cards.has(node.home(member), card)) {
                realiser.sendHome(card);
            } else {
                realiser.sendToTableau(card);
            }
        }
    }
}
