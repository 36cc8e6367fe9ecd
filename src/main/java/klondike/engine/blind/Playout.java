package klondike.engine.blind;

import java.util.Arrays;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.Component;
import klondike.engine.moves.MoveGenerator;
import klondike.engine.moves.MoveMaker;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Weights;
import klondike.engine.search.Lookup;
import klondike.engine.search.Outcome;
import klondike.engine.search.TranspositionTable;
import klondike.engine.state.CardBits;
import klondike.engine.state.Conflicts;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * A short search that asks not only whether a state can be won, but whether a player who cannot see the face-down cards
 * would find the win. It orders its moves without looking at them. Each time that it has to take back a move which led to
 * a card being turned, it has had a <i>peek</i>, and a win counts for less with each peek on its way.
 *
 * <p>For a player who is paid for each card home, a lost line is worth its share of the pack. What a later line adds to
 * that counts for less in the same way.
 */
final class Playout {

    private static final int TABLE_SIZE = 1024;

    private final MoveMaker maker;
    private final MoveGenerator generator;
    private final TranspositionTable table;
    private final Component[] stack = new Component[CardBits.COUNT + 1];
    private final double worthOfCardHome;
    private final double peekWorth;
    private int nodesLeft;

    /** Counts the moves taken back that had turned a card. */
    private int turned;

    private boolean won;

    Playout(BlindGame game, double peekWorth) {
        this.peekWorth = peekWorth;
        RelaxedTalon talon = game.talon;
        worthOfCardHome = game.aim().worthOfLoss(1);
        maker = game.maker;
        generator = new MoveGenerator(game.layout, talon, new OrderBias());
        generator.orderBy(Weights.blind(talon.limited), false);
        table = new TranspositionTable(talon, new MemoryBudget(1 << 20), TABLE_SIZE);
        Arrays.setAll(stack, depth -> new Component());
    }

    /** From 1 for a win with no peek, to 0 if nothing of worth is found in so many nodes. */
    double value(State state, int maxNodes) {
        // A loss that is deduced, and not played out, would hide the peeks on its way.
        table.clearForExactCards();
        nodesLeft = maxNodes;
        won = false;

        stack[0].entry.copy(state);
        maker.settle(stack[0].entry);
        return search(0);
    }

    private double search(int depth) {
        Component node = stack[depth];
        State state = node.entry;
        if (maker.isWon(state)) {
            won = true;
            return 1;
        }
        long key = state.key(state.home);
        long lookup = table.get(key, state.offset, state.recycles);
        if (nodesLeft == 0 || Lookup.outcome(lookup) == Outcome.DEAD) {
            return worthOfCardHome * Long.bitCount(state.home);
        }
        nodesLeft--;
        generator.expand(node, Lookup.refuted(lookup));
        State next = stack[depth + 1].entry;
        double best = 0;
        for (int member = 0; worthOfCardHome > 0 && member < node.size(); member++) {
            best = Math.max(best, worthOfCardHome * Long.bitCount(node.home(member)));
        }
        double discount = 1;
        while (node.commitmentsLeft() > 0 && nodesLeft > 0) {
            int turnedBefore = turned;
            maker.commit(node, node.takeBest(), next);
            maker.settle(next);
            best += discount * Math.max(0, search(depth + 1) - best);
            if (won || nodesLeft == 0) {
                return best;
            }
            turned += next.down == state.down ? 0 : 1;
            discount *= turned == turnedBefore ? 1 : peekWorth;
        }
        for (int member = 0; member < node.size(); member++) {
            table.put(state.key(node.home(member)), state.offset, state.recycles, Outcome.DEAD, Conflicts.ALL);
        }
        return best;
    }
}
