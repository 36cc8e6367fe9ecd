package klondike.engine.moves;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Looks up the weights of a commitment's features. For a trainer, it also notes which ones were looked up. */
final class Scorecard {
    private int[] weights = {};
    private boolean blind;

    @Nullable
    IntArrayList notes;

    void use(Weights chosen) {
        weights = chosen.values;
        blind = chosen.blind;
    }

    /** Whether there are no weights to look up. */
    boolean isBlank() {
        return weights.length == 0;
    }

    /** Whether features may depend on where the face-down cards lie. */
    boolean isSighted() {
        return !blind;
    }

    int weigh(int featureCase) {
        if (notes != null) {
            notes.add(featureCase);
        }
        return weights[featureCase];
    }
}
