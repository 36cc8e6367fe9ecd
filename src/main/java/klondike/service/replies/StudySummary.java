package klondike.service.replies;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import klondike.solver.Verdict;
import klondike.study.Tally;
import klondike.study.results.Conditions;
import klondike.study.results.HomeTally;
import klondike.study.results.Knowledge;
import klondike.study.results.PairedTally;
import klondike.study.results.RateKind;
import klondike.study.results.ResultSets.RulesPair;
import klondike.study.results.RowCounter;
import klondike.study.results.ScoreTally;
import klondike.wording.Words;

/** The lines that end a study. A win rate depends on what the player may know, so they always say that too. */
public final class StudySummary {
    private StudySummary() {}

    /** The summary of deals that were all played under the same conditions, which it names first. */
    public static String of(Conditions conditions, Tally tally, Optional<ScoreTally> score, Optional<HomeTally> home) {
        return Words.capitalised(conditions.toString()) + ", " + rate(conditions.kind(), conditions.knowledge(), tally)
                + means(score, home);
    }

    /** The same, for the rows that a counter has seen. */
    public static String of(RowCounter counter) {
        return of(counter.conditions(), counter.tally(), counter.score(), counter.home());
    }

    /** The summary of a batch, whose deals may each have their own rules. It names them if more than the draw is unusual. */
    public static String ofBatch(RowCounter counter) {
        String summary =
                rate(counter.kind(), counter.knowledge(), counter.tally()) + means(counter.score(), counter.home());
        if (counter.isMixed()) {
            return summary + "\nThe rows have different rules; rate --from with --compare gives a rate for each";
        }
        return counter.conditions().isUnusual() ? of(counter) : summary;
    }

    /** How many losses have a checked proof, and how many lack one. */
    public static String proofs(long losses, long checked) {
        long cutShort = losses - checked;
        return "Proofs of loss: " + Words.number(checked) + " checked"
                + (cutShort == 0
                        ? ""
                        : ", " + Words.number(cutShort)
                                + " cut short by a limit; raise --max-nodes, --timeout or --memory");
    }

    /** A paragraph for each set of rules, numbered from 1, and then one for each pair. */
    public static String comparison(List<RowCounter> rates, List<RulesPair> pairs) {
        List<String> paragraphs = new ArrayList<>();
        for (int index = 0; index < rates.size(); index++) {
            paragraphs.add(label(index) + " " + of(rates.get(index)));
        }
        pairs.forEach(pair -> paragraphs.add(pair(pair, rates.get(0).kind())));
        if (pairs.isEmpty()) {
            paragraphs.add("No deal has rows under two sets of rules, so there is no paired comparison");
        }
        return String.join("\n\n", paragraphs);
    }

    private static String pair(RulesPair pair, RateKind kind) {
        String first = label(pair.first());
        String second = label(pair.second());
        PairedTally tally = pair.tally();
        return first + " and " + second + " share " + Words.count(tally.deals(), "deal") + ": "
                + Words.number(tally.onlyFirst()) + " " + kind.word(Verdict.WINNABLE) + " only under " + first + ", "
                + Words.number(tally.onlySecond()) + " only under " + second
                + (tally.unknown() == 0 ? "" : ", " + Words.number(tally.unknown()) + " unknown under one or both")
                + "\nWin rate of " + first + " less that of " + second + ": " + tally.describe();
    }

    private static String label(int index) {
        return "(" + (index + 1) + ")";
    }

    private static String means(Optional<ScoreTally> score, Optional<HomeTally> home) {
        return score.map(tally -> "\n" + tally.describe()).orElse("")
                + home.filter(tally -> tally.cards().deals() > 0)
                        .map(tally -> "\n" + tally.describe()
                                + (tally.unproved() == 0 ? "" : "; raise --max-nodes or --timeout"))
                        .orElse("");
    }

    /** The counts, and then the win rate with its interval. */
    private static String rate(RateKind kind, Knowledge knowledge, Tally tally) {
        String counts = Words.count(tally.deals(), "deal") + ": " + kind.counts(tally);
        if (tally.deals() == 0) {
            return counts;
        }
        return counts + "\nWin rate " + Words.percent(tally.rate()) + " (" + Words.interval(tally.low(), tally.high())
                + "), " + knowledge
                + (tally.unknown() == 0 ? "" : "\nUnknown deals widen the interval; raise --max-nodes or --timeout");
    }
}
