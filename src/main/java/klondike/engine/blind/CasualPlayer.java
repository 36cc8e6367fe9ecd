package klondike.engine.blind;

import klondike.Position;
import klondike.engine.moves.Component;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.RealGame;
import klondike.engine.state.State;

/** Plays a position again and again like a casual player: at random, favouring moves that look good, with no undo. */
public final class CasualPlayer extends RealGame {
    private final Component node = new Component();
    private final State next = new State();

    /** Prepares to play one position. */
    public CasualPlayer(Position position) {
        loadOrdered(position, true);
        bias.startJitter(OrderBias.CASUAL_JITTER);
    }

    /** How many of so many games it wins. */
    public int wins(int games) {
        int wins = 0;
        for (int game = 0; game < games; game++) {
            wins += winsOnce() ? 1 : 0;
        }
        return wins;
    }

    private boolean winsOnce() {
        State state = node.entry;
        state.copy(layout.start);
        talon.project(state);
        for (maker.settle(state); !maker.isWon(state); maker.settle(state)) {
            generator.expand(node, 0);
            if (node.commitmentsLeft() == 0) {
                return false;
            }
            maker.commit(node, node.takeBest(), next);
            state.copy(next);
        }
        return true;
    }
}
