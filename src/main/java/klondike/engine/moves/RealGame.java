package klondike.engine.moves;

import klondike.Position;
import klondike.engine.state.CardBits;
import klondike.engine.state.GoalBits;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;
import klondike.engine.state.UnseenDraws;
import org.jspecify.annotations.Nullable;

/** The real game, with no relaxation, on a layout of its own. The players and searches that cannot see every card play it. */
public class RealGame {
    /** In place of a commitment: draws are made until one turns a card that has not been seen. */
    public static final long DRAW_ON = -1;

    public final Layout layout = new Layout();
    public final RelaxedTalon talon = new RelaxedTalon(layout);
    public final UnseenDraws draws = new UnseenDraws(layout, talon);
    public final OrderBias bias = new OrderBias();
    public final MoveMaker maker = new MoveMaker(layout, talon);
    public final MoveGenerator generator = new MoveGenerator(layout, talon, bias);
    protected final ParentSlots slots = new ParentSlots(talon);

    /** Takes up a position, with its moves in the order of a player who cannot see the face-down cards. */
    protected void loadOrdered(Position position, boolean withJitter) {
        layout.load(position);
        talon.relax(Relaxation.REAL);
        generator.orderBy(Weights.blind(talon.limited), withJitter);
    }

    /**
     * Sets {@code after} to the state that a commitment or {@link #DRAW_ON} leads to, and writes the real moves if given a line.
     * Returns the unseen cards that drawing on has turned.
     */
    protected long play(Component node, long move, State after, @Nullable LineBuilder line) {
        if (move != DRAW_ON) {
            maker.commit(node, move, after);
            if (line != null) {
                line.commit(node, move);
            }
            return 0;
        }
        after.copy(node.entry);
        long turned = draws.drawOn(after);
        if (line != null) {
            line.drawTo(after.offset, after.recycles < node.entry.recycles);
        }
        return turned;
    }

    /** Sends a forced card home, and writes the real moves if given a line. */
    protected void sendHome(State state, int card, @Nullable LineBuilder line) {
        maker.sendHome(state, card);
        if (line != null) {
            line.sendHome(card);
        }
    }

    /** What a player gets who stops at a node: the most cards that reversible moves put home, in the members found so far. */
    public int cardsHomeOnStopping(Component node) {
        int most = 0;
        for (int member = 0; member < node.size(); member++) {
            long home = node.home(member);
            slots.survey(node.entry, home);
            most = Math.max(most, CardBits.countBelow(slots.nextAfterSpare(home)));
        }
        return most;
    }

    /** Writes the moves that put those cards home. */
    public void stop(Component node, LineBuilder line) {
        GoalBits goal = layout.goal;
        layout.goal = GoalBits.cardsHome(cardsHomeOnStopping(node));
        generator.expand(node, -1);
        line.finishAtGoal(node);
        layout.goal = goal;
    }
}
