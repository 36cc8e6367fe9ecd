package klondike.study.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A win rate from Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games", in per cent. */
record Published(double percent, double margin) {
    private static final List<Published> BY_DRAW = List.of(
            new Published(90.480, 0.116),
            new Published(88.620, 0.135),
            new Published(81.945, 0.084),
            new Published(69.337, 0.098),
            new Published(53.434, 0.099),
            new Published(35.854, 0.095),
            new Published(23.779, 0.084));

    static Optional<Published> forDraw(int draw) {
        return draw <= BY_DRAW.size() ? Optional.of(BY_DRAW.get(draw - 1)) : Optional.empty();
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f ± %.3f%% (Blake and Gent, JAIR 85, 2026)", percent, margin);
    }
}
