package klondike.engine;

import java.util.List;
import klondike.Move;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.search.Outcome;
import klondike.engine.state.CardBits;
import klondike.engine.state.GoalBits;
import klondike.engine.state.Relaxation;

/**
 * Finds the most cards that a position can put home. It keeps the best line so far, and a bound that no line exceeds. It
 * asks an {@link Engine} again and again for one card more than the best line has, until the answer is no.
 */
public final class MostHomeSearch {
    /** The nodes that are spent on a first line, so that there is one even if the verdict uses up the budget. */
    private static final int FIRST_LINE_NODES = 100;

    private final Engine engine;
    private final Position position;
    private final Budget budget;
    private List<Move> best = List.of();
    private int cardsHome;
    private int bound = CardBits.COUNT;

    public MostHomeSearch(Engine engine, Position position, Budget budget) {
        this.engine = engine;
        this.position = position;
        this.budget = budget;
        this.cardsHome = position.cardsHome();
    }

    /** Searches until the best line meets the bound, or the budget is exhausted. */
    public void run() {
        engine.load(position);
        try {
            budget.allow(FIRST_LINE_NODES);
            climb();
            budget.allow(Long.MAX_VALUE);
            // Most positions can be won, and asking for all the cards at once is the quickest way to find that out.
            if (cardsHome < bound && bound == CardBits.COUNT) {
                askFor(CardBits.COUNT);
            }
            tightenBound();
            climb();
        } finally {
            engine.release();
        }
    }

    /** The best line so far, which has yet to be checked by the rules. */
    public List<Move> best() {
        return best;
    }

    /** The cards that are home after the best line. */
    public int cardsHome() {
        return cardsHome;
    }

    /** No line puts more cards home than this. */
    public int bound() {
        return bound;
    }

    private void climb() {
        while (cardsHome < bound && !budget.isExhausted()) {
            askFor(cardsHome + 1);
        }
    }

    private void askFor(int goal) {
        Engine.Decision decision = engine.reach(position, GoalBits.cardsHome(goal), budget);
        if (decision.outcome() == Outcome.WIN) {
            best = decision.moves();
            cardsHome = decision.cardsHome();
        } else if (decision.outcome() == Outcome.DEAD) {
            bound = goal - 1;
        }
    }

    /** Bisects for the most cards home in the loosest game. That is cheap, and tells a user whose limit runs out more. */
    private void tightenBound() {
        int reached = cardsHome;
        for (int goal = bound; reached < bound; goal = (reached + bound + 1) / 2) {
            switch (engine.reachRelaxed(Relaxation.ALL_WILD, GoalBits.cardsHome(goal), budget)) {
                case WIN -> reached = goal;
                case DEAD -> bound = goal - 1;
                case OPEN -> {
                    return;
                }
            }
        }
    }
}
