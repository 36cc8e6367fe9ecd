package klondike.fitting;

import java.util.Arrays;
import java.util.List;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.engine.state.RuleFamily;

/** An endless supply of deals for fitting. Lower seeds are kept for reporting results. */
final class TrainingDeals {
    private static final long FIRST_SEED = 4_000_001;

    private final List<Rules> rules;
    private long seed = FIRST_SEED;

    /** The deals take these rules in turn. */
    TrainingDeals(List<Rules> rules) {
        this.rules = rules;
    }

    /** Deals under the rules that people play most in a family. */
    static TrainingDeals of(RuleFamily family) {
        Rules one = Rules.DRAW_ONE;
        Rules three = Rules.DRAW_THREE;
        return new TrainingDeals(
                switch (family) {
                    case DRAW_ONE -> List.of(one);
                    case DRAW_ONE_ONE_PASS -> List.of(one.withPasses(1));
                    case DRAW_ONE_FEW_PASSES -> List.of(one.withPasses(3), one.withPasses(3), one.withPasses(2));
                    case DRAW_MORE -> List.of(three);
                    case DRAW_MORE_ONE_PASS -> List.of(three.withPasses(1));
                    case DRAW_MORE_FEW_PASSES -> List.of(three.withPasses(3), three.withPasses(3), three.withPasses(2));
                });
    }

    static RuleFamily family(String name) {
        List<RuleFamily> all = Arrays.asList(RuleFamily.values());
        return all.stream()
                .filter(family -> family.fileName.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " is not one of "
                        + all.stream().map(family -> family.fileName).toList()));
    }

    Position next() {
        return Numbering.DEFAULT.deal(seed, rules.get((int) (seed++ % rules.size())));
    }
}
