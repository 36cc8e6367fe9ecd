package klondike.engine.shortest;

import java.util.List;
import java.util.Properties;
import klondike.engine.state.RuleFamily;

/**
 * What each feature of a state adds to its score in {@link BeamHeuristic}, in sixteenths of a move. {@code BeamTuner} in
 * {@code benchmarks/} fits them.
 */
public final class BeamWeights {
    /** The resource that holds the fitted weights. */
    public static final String FILE = "beam.weights";

    /** The features' names in the file, in the order of the fields. */
    public static final List<String> NAMES =
            List.of("detour", "locked_card", "free_card", "locked_king", "low_talon_card");

    static final BeamWeights FITTED = new BeamWeights(RuleFamily.read(FILE));

    /** For each detour that {@link LowerBound} finds, on top of the move that it costs. */
    final int detour;

    /** For each tableau card that has not moved yet. */
    final int lockedCard;

    /** For each tableau card that has moved. */
    final int freeCard;

    /** For each king among the locked cards, on top of {@link #lockedCard}. */
    final int lockedKing;

    /** For each ace, two, three or four in the talon. */
    final int lowTalonCard;

    /** Takes a whole number for each of the {@link #NAMES}. */
    public BeamWeights(Properties numbers) {
        detour = RuleFamily.number(numbers, "detour");
        lockedCard = RuleFamily.number(numbers, "locked_card");
        freeCard = RuleFamily.number(numbers, "free_card");
        lockedKing = RuleFamily.number(numbers, "locked_king");
        lowTalonCard = RuleFamily.number(numbers, "low_talon_card");
    }
}
