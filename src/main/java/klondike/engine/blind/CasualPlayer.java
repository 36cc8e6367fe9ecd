package klondike.engine.blind;

import java.util.List;
import klondike.Move;
import klondike.Position;
import klondike.engine.moves.Component;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.RealGame;
import klondike.engine.state.CardBits;
import klondike.engine.state.State;
import org.jspecify.annotations.Nullable;

/** Plays a position again and again like a casual player: at random, favouring moves that look good, with no undo. */
public final class CasualPlayer extends RealGame {
    private final Component node = new Component();
    private final State next = new State();
    private final Position start;

    /** Prepares to play one position. */
    public CasualPlayer(Position position) {
        start = position;
        loadOrdered(position, true);
        bias.startJitter(OrderBias.CASUAL_JITTER);
    }

    /** How many of so many games it wins. */
    public int wins(int games) {
        int wins = 0;
        for (int game = 0; game < games; game++) {
            wins += winsOnce(null) ? 1 : 0;
        }
        return wins;
    }

    /** The moves of one game, which have yet to be checked by the rules. */
    public List<Move> game() {
        LineBuilder line = new LineBuilder(start, layout);
        if (winsOnce(line)) {
            line.finish();
        }
        return line.moves();
    }

    private void settle(State state, @Nullable LineBuilder line) {
        for (long forced; (forced = maker.forced(state)) != 0 && !maker.isWon(state); ) {
            sendHome(state, CardBits.lowest(forced), line);
        }
    }

    private boolean winsOnce(@Nullable LineBuilder line) {
        State state = node.entry;
        state.copy(layout.start);
        talon.project(state);
        for (settle(state, line); !maker.isWon(state); settle(state, line)) {
            generator.expand(node, 0);
            if (node.commitmentsLeft() == 0) {
                return false;
            }
            play(node, node.takeBest(), next, line);
            state.copy(next);
        }
        return true;
    }
}
