package klondike.study.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.wording.Words;

/** Says which seeds a study covers, in constant memory. Each deal must be added only once. */
final class SeedSummary {
    /** The lowest and highest seeds of one numbering, and how many seeds there are. */
    private record SeedSpan(BigInteger lowest, BigInteger highest, long count) {
        SeedSpan plus(SeedSpan other) {
            return new SeedSpan(lowest.min(other.lowest), highest.max(other.highest), count + other.count);
        }

        String describe(Numbering numbering) {
            boolean hasGaps = highest.subtract(lowest).compareTo(BigInteger.valueOf(count)) >= 0;
            return (hasGaps ? Words.number(count) + " of " : "") + lowest + (count == 1 ? "" : ".." + highest)
                    + " in the " + numbering + " numbering";
        }
    }

    private final Map<Numbering, SeedSpan> spans = new EnumMap<>(Numbering.class);
    private long withoutSeed;

    void add(Deal deal) {
        deal.seed()
                .ifPresentOrElse(
                        seed -> spans.merge(
                                seed.numbering(), new SeedSpan(seed.number(), seed.number(), 1), SeedSpan::plus),
                        () -> withoutSeed++);
    }

    /** Such as "1..1000 in the solvitaire numbering; 2 deals given as cards". */
    String text() {
        List<String> parts = new ArrayList<>();
        spans.forEach((numbering, span) -> parts.add(span.describe(numbering)));
        if (withoutSeed > 0) {
            parts.add(Words.count(withoutSeed, "deal") + " given as cards");
        }
        return String.join("; ", parts);
    }
}
