package klondike.fitting;

import java.util.Arrays;
import klondike.Position;
import klondike.engine.moves.Component;
import klondike.engine.moves.MoveGenerator;
import klondike.engine.moves.MoveMaker;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Weights;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.RelaxedTalon;

/** Plays a deal by the current weights, with jitter, and says which way each weight should move. */
abstract class Lesson {
    final Layout layout = new Layout();
    final RelaxedTalon talon = new RelaxedTalon(layout);
    final MoveMaker maker = new MoveMaker(layout, talon);
    final MoveGenerator generator;
    final Component[] stack = new Component[CardBits.COUNT + 2];

    Lesson(Weights weights) {
        OrderBias jitter = new OrderBias();
        jitter.startJitter(OrderBias.CASUAL_JITTER);
        generator = new MoveGenerator(layout, talon, jitter);
        generator.orderBy(weights, true);
        Arrays.setAll(stack, depth -> new Component());
    }

    /** Adds what one deal teaches to the gradient, and returns the share of its tries that won. */
    abstract double learn(Position deal, double[] gradient);

    void enterStart() {
        stack[0].entry.copy(layout.start);
        talon.project(stack[0].entry);
    }

    /** Adds an amount to the gradient of each weight that counts towards a commitment's score. */
    void credit(double[] gradient, Component node, long commitment, double amount) {
        for (int featureCase : generator.featuresOf(node, commitment)) {
            gradient[featureCase] += amount;
        }
    }
}
