package klondike.engine.moves;

import java.util.Map;
import java.util.Properties;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import klondike.engine.state.CaseTable;
import klondike.engine.state.RuleFamily;

/**
 * What each case of each of the {@link Features} adds to a commitment's score. The trainer in {@code benchmarks/} fits
 * them, and writes a resource with a line for each feature. A feature with no line counts for nothing.
 */
public final class Weights {
    /** Scores are log-odds, in units of one over this. */
    public static final int SCALE = 16;

    private static final Map<String, Weights> LOADED = new ConcurrentHashMap<>();

    final int[] values;

    /** Whether the features that depend on where a face-down card lies are left out. */
    final boolean blind;

    /** Wraps an array of {@link Features#cases} values, which a trainer may go on changing. */
    public Weights(int[] values, boolean blind) {
        this.values = values;
        this.blind = blind;
    }

    /** The weights that find a win soonest when every card is known. */
    public static Weights sighted(RuleFamily family) {
        return load(family.fileName, false);
    }

    /** The weights that win most often with no undo, and no sight of the face-down cards. */
    public static Weights blind(boolean underPassLimit) {
        return load(underPassLimit ? "blind-limited" : "blind", true);
    }

    private static Weights load(String name, boolean blind) {
        Weights weights = LOADED.get(name);
        if (weights == null) {
            weights = new Weights(parse(RuleFamily.read(name + ".weights")), blind);
            LOADED.put(name, weights);
        }
        return weights;
    }

    private static int[] parse(Properties lines) {
        int[] values = new int[Features.cases()];
        for (Map.Entry<String, CaseTable> feature : Features.all().entrySet()) {
            StringTokenizer numbers = new StringTokenizer(lines.getProperty(feature.getKey(), ""));
            for (int i = 0; numbers.hasMoreTokens(); i++) {
                values[feature.getValue().first() + i] = Integer.parseInt(numbers.nextToken());
            }
        }
        return values;
    }

    /** The weight of one case. */
    public int of(int featureCase) {
        return values[featureCase];
    }
}
