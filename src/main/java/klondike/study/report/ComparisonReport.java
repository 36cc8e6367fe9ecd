package klondike.study.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.study.Tally;
import klondike.study.results.HomeTally;
import klondike.study.results.Knowledge;
import klondike.study.results.PairedTally;
import klondike.study.results.RateKind;
import klondike.study.results.ResultSets.RulesPair;
import klondike.study.results.RowCounter;
import klondike.study.results.ScoreTally;
import klondike.wording.Version;
import klondike.wording.Words;

/** Lays out the win rates under several sets of rules as one self-contained page. */
public final class ComparisonReport {
    private static final String PAIRED =
            "Of the deals that both have, these count the ones that are won under only one."
                    + " The difference is the first win rate less the second, in percentage points. Unknown deals widen its interval.";

    private ComparisonReport() {}

    /** The page, which needs at least one rate. The source is as for {@link Report#html}. */
    public static String html(List<RowCounter> rates, List<RulesPair> pairs, String source) {
        RateKind kind = rates.get(0).kind();
        Knowledge knowledge =
                rates.stream().map(RowCounter::knowledge).reduce(Knowledge::and).orElseThrow();
        return new HtmlTemplate("comparison.html")
                .text("title", "Klondike win rates by rules" + (kind == RateKind.BLIND ? ", without peeking" : ""))
                .html("style", new HtmlTemplate("report.css").render())
                .text("knowledge", knowledge.toString())
                .html("chart", Charts.byRules(rates))
                .html("rates", rateRows(rates))
                .html("means", rates.stream().map(ComparisonReport::means).collect(Collectors.joining()))
                .text("paired", pairs.isEmpty() ? "No deal has rows under two sets of rules." : PAIRED)
                .html("pairs", pairs.isEmpty() ? "" : pairRows(rates, pairs))
                .text("source", source)
                .text("version", Version.text())
                .render();
    }

    private static String rateRows(List<RowCounter> rates) {
        StringBuilder rows = new StringBuilder(row("th", "Rules", "Deals", "Win rate", "95% interval"));
        for (RowCounter rate : rates) {
            Tally tally = rate.tally();
            rows.append(row(
                    "td",
                    name(rate),
                    rate.kind().counts(tally),
                    Words.percent(tally.rate()),
                    Words.percent(tally.low()) + " to " + Words.percent(tally.high())));
        }
        return rows.toString();
    }

    private static String means(RowCounter rate) {
        return section("Score at " + rate.conditions(), rate.score().map(ScoreTally::describe))
                + section("Cards home at " + rate.conditions(), rate.home().map(HomeTally::describe));
    }

    private static String section(String title, Optional<String> text) {
        return text.isEmpty() ? "" : "<h2>" + HtmlTemplate.escape(title) + "</h2>\n" + Report.paragraphs(text);
    }

    private static String pairRows(List<RowCounter> rates, List<RulesPair> pairs) {
        StringBuilder rows = new StringBuilder(row(
                "th",
                "First",
                "Second",
                "Deals",
                "Only first",
                "Only second",
                "Unknown",
                "Difference",
                "95% interval"));
        for (RulesPair pair : pairs) {
            PairedTally tally = pair.tally();
            rows.append(row(
                    "td",
                    name(rates.get(pair.first())),
                    name(rates.get(pair.second())),
                    Words.number(tally.deals()),
                    Words.number(tally.onlyFirst()),
                    Words.number(tally.onlySecond()),
                    Words.number(tally.unknown()),
                    PairedTally.points(tally.difference()),
                    PairedTally.points(tally.low()) + " to " + PairedTally.points(tally.high())));
        }
        return rows.toString();
    }

    private static String name(RowCounter rate) {
        return Words.capitalised(rate.conditions().toString());
    }

    static String row(String element, String... cells) {
        return Stream.of(cells)
                .map(cell -> "<" + element + ">" + HtmlTemplate.escape(cell) + "</" + element + ">")
                .collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }
}
