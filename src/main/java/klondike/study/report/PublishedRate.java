package klondike.study.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import klondike.Rules;

/** A win rate from Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games", in per cent. */
record PublishedRate(double percent, double margin) {
    /** The rates for draws 1 to 7, with unlimited passes. */
    private static final List<PublishedRate> CARDS_BACK = List.of(
            new PublishedRate(90.480, 0.116),
            new PublishedRate(88.620, 0.135),
            new PublishedRate(81.945, 0.084),
            new PublishedRate(69.337, 0.098),
            new PublishedRate(53.434, 0.099),
            new PublishedRate(35.854, 0.095),
            new PublishedRate(23.779, 0.084));

    private static final List<PublishedRate> NO_CARDS_BACK = List.of(
            new PublishedRate(90.204, 0.093),
            new PublishedRate(88.289, 0.112),
            new PublishedRate(81.524, 0.089),
            new PublishedRate(68.723, 0.095),
            new PublishedRate(52.638, 0.099),
            new PublishedRate(34.982, 0.094),
            new PublishedRate(22.952, 0.083));

    /** The figure for these rules, however they are scored, if the paper has one. It has none for a pass limit or a challenge. */
    static Optional<PublishedRate> of(Rules rules) {
        List<PublishedRate> byDraw = rules.allowsCardsBack() ? CARDS_BACK : NO_CARDS_BACK;
        return rules.passes().isEmpty() && !rules.isChallenge() && rules.draw() <= byDraw.size()
                ? Optional.of(byDraw.get(rules.draw() - 1))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f ± %.3f%% (Blake and Gent, JAIR 85, 2026)", percent, margin);
    }
}
