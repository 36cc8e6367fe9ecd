package klondike.engine.moves;

import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;

/** What a player gets who makes no more commitments: the most cards that can go home by reversible moves alone. */
public final class Stopping {
    private final Layout layout;
    private final ParentSlots slots;
    private final MoveGenerator generator;

    public Stopping(Layout layout, RelaxedTalon talon, MoveGenerator generator) {
        this.layout = layout;
        this.slots = new ParentSlots(talon);
        this.generator = generator;
    }

    /** How many cards are home then, at a node that has been expanded. */
    public int cardsHome(Component node) {
        int most = 0;
        for (int member = 0; member < node.size(); member++) {
            long home = node.home(member);
            slots.survey(node.entry, home);
            most = Math.max(most, CardBits.countBelow(slots.nextAfterSpare(home)));
        }
        return most;
    }

    /** Writes the moves that put those cards home. */
    public void write(Component node, LineBuilder line) {
        layout.goal = cardsHome(node);
        generator.expand(node, -1);
        line.finishAtGoal(node);
        layout.goal = CardBits.COUNT;
    }
}
