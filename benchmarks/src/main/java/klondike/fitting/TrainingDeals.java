package klondike.fitting;

import java.util.ArrayList;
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

    /** The same rules nine times in ten, and otherwise the family's rarer ones, so that a network can tell them apart. */
    static TrainingDeals varied(RuleFamily family) {
        List<Rules> usual = of(family).rules;
        List<Rules> rules = new ArrayList<>();
        for (int draw : new int[] {2, 4, 5, 6, 7, 9}) {
            Rules rare = usual.get(0).draw() == 1 ? usual.get(0) : usual.get(0).withDraw(draw);
            rules.add(
                    rare.passes().orElse(0) > 1 && draw % 2 == 0 ? usual.get(0).withPasses(4 + draw / 4) : rare);
            for (int i = 0; i < 9; i++) {
                rules.add(usual.get(i % usual.size()));
            }
        }
        return new TrainingDeals(rules);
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
