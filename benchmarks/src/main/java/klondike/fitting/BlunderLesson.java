package klondike.fitting;

import java.util.List;
import java.util.Random;
import klondike.Position;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.Component;
import klondike.engine.moves.Weights;
import klondike.engine.search.Lookup;
import klondike.engine.search.Outcome;
import klondike.engine.search.TranspositionTable;
import klondike.engine.state.Conflicts;
import klondike.engine.state.Relaxation;
import klondike.engine.state.State;

/**
 * Teaches the solver's move order. It runs a plain depth-first search. Wherever the first commitment lost and a later one
 * won, it favours the winner over the blunder, in proportion to the nodes that the blunder cost. On average that is the
 * gradient of the nodes that are wasted on the way to a win.
 */
final class BlunderLesson extends Lesson {
    private static final int MAX_NODES = 1000;
    private static final double SHARE_OF_REAL_GAMES = 0.6;

    private final TranspositionTable table = new TranspositionTable(talon, new MemoryBudget(1 << 24), 1024);
    private final Random random = new Random(1);
    private final List<Relaxation> relaxedGames;
    private int nodesLeft;

    /** The relaxed games have weights of their own, so some deals are played as one of those. */
    BlunderLesson(Weights weights, List<Relaxation> relaxedGames) {
        super(weights);
        this.relaxedGames = relaxedGames;
    }

    @Override
    double learn(Position deal, double[] gradient) {
        layout.load(deal);
        boolean real = random.nextDouble() < SHARE_OF_REAL_GAMES;
        talon.relax(real ? Relaxation.REAL : relaxedGames.get(random.nextInt(relaxedGames.size())));
        table.clear();
        nodesLeft = MAX_NODES;
        enterStart();
        return wins(0, gradient) ? 1 : 0;
    }

    private boolean wins(int depth, double[] gradient) {
        Component node = stack[depth];
        State state = node.entry;
        maker.settle(state);
        if (maker.isWon(state)) {
            return true;
        }
        long lookup = table.get(state.key(state.home), state.offset, state.recycles);
        if (Lookup.outcome(lookup) == Outcome.DEAD) {
            return false;
        }
        nodesLeft--;
        generator.begin(node, Lookup.refuted(lookup));
        long blunder = 0;
        int cost = 0;
        while (generator.hasCommitment(node) && nodesLeft > 0) {
            long commitment = node.takeBest();
            int nodesBefore = nodesLeft;
            maker.commit(node, commitment, stack[depth + 1].entry);
            if (wins(depth + 1, gradient)) {
                if (cost > 0) {
                    credit(gradient, node, commitment, cost);
                    credit(gradient, node, blunder, -cost);
                }
                return true;
            }
            if (cost == 0) {
                blunder = commitment;
                cost = 1 + nodesBefore - nodesLeft;
            }
        }
        for (int member = 0; member < node.size(); member++) {
            table.put(state.key(node.home(member)), state.offset, state.recycles, Outcome.DEAD, Conflicts.ALL);
        }
        return false;
    }
}
