package klondike.study.report;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import klondike.Rules;

/** A win rate from Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games", in per cent. */
record PublishedRate(double percent, double margin) {
    private static final Map<Rules, PublishedRate> BY_RULES = Map.of(
            Rules.DRAW_THREE.withDraw(1), new PublishedRate(90.480, 0.116),
            Rules.DRAW_THREE.withDraw(2), new PublishedRate(88.620, 0.135),
            Rules.DRAW_THREE.withDraw(3), new PublishedRate(81.945, 0.084),
            Rules.DRAW_THREE.withDraw(4), new PublishedRate(69.337, 0.098),
            Rules.DRAW_THREE.withDraw(5), new PublishedRate(53.434, 0.099),
            Rules.DRAW_THREE.withDraw(6), new PublishedRate(35.854, 0.095),
            Rules.DRAW_THREE.withDraw(7), new PublishedRate(23.779, 0.084));

    /** The figure for exactly these rules, if the paper has one. */
    static Optional<PublishedRate> of(Rules rules) {
        return Optional.ofNullable(BY_RULES.get(rules));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f ± %.3f%% (Blake and Gent, JAIR 85, 2026)", percent, margin);
    }
}
