package klondike.study.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.GameReader;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.study.Tally;
import klondike.study.csv.DealFeature;
import klondike.study.results.Conditions;
import klondike.study.results.HomeTally;
import klondike.study.results.RateKind;
import klondike.study.results.RowCounter;
import klondike.study.results.ScoreTally;
import klondike.wording.Version;
import klondike.wording.Words;

/** Gathers a study's rows, in any order and in constant memory, and lays them out as one self-contained page. */
public final class Report {
    /** Few deals have more, so they share this count's bar. */
    private static final int MOST_OF_A_FEATURE = 4;

    private static final int HARDEST = 10;

    /** The estimate is plotted this many times for each tenfold growth in deals. */
    private static final int POINTS_PER_DECADE = 24;

    private final GameReader games = new GameReader();

    /** The deals between one plotted point of the estimate and the next, by the number of that point. */
    private final NavigableMap<Integer, Tally> byIndex = new TreeMap<>();

    /** The deals by their power of ten of nodes, which are the positions that the search visited. */
    private final NavigableMap<Integer, Tally> byEffort = new TreeMap<>();

    private final Map<DealFeature, NavigableMap<Integer, Tally>> byFeature = new EnumMap<>(DealFeature.class);
    private final PriorityQueue<Row> hardest = new PriorityQueue<>(Comparator.comparingLong(Row::nodes));
    private final SeedSummary seeds = new SeedSummary();
    private final RateKind kind;
    private Tally total = Tally.EMPTY;

    /** Starts a report of one kind of rate. */
    public Report(RateKind kind) {
        this.kind = kind;
    }

    /** Adds a row. The index is its deal's position in the study, from 0. */
    public void add(Row row, long index) {
        Verdict verdict = kind.of(row);
        total = total.plus(verdict);
        count(byIndex, (int) Math.ceil(POINTS_PER_DECADE * Math.log10(index + 1.0)), verdict);
        count(byEffort, Long.toString(row.nodes()).length() - 1, row.verdict());
        Deal deal = games.withRules(row.rules()).deal(row.deal());
        seeds.add(deal);
        Position position = deal.position();
        for (DealFeature feature : DealFeature.values()) {
            count(
                    byFeature.computeIfAbsent(feature, first -> new TreeMap<>()),
                    Math.min(feature.of(position), MOST_OF_A_FEATURE),
                    verdict);
        }
        hardest.add(row);
        if (hardest.size() > HARDEST) {
            hardest.remove();
        }
    }

    private static void count(Map<Integer, Tally> tallies, int key, Verdict verdict) {
        tallies.put(key, tallies.getOrDefault(key, Tally.EMPTY).plus(verdict));
    }

    /** The page, which needs at least one row, and a counter of the same rows. The source is any text that says where the rows came from. */
    public String html(RowCounter counter, String source) {
        Conditions conditions = counter.conditions();
        Optional<PublishedRate> published =
                PublishedRate.of(conditions.rules()).filter(figure -> kind == RateKind.PERFECT);
        return new HtmlTemplate("report.html")
                .text(
                        "title",
                        "Klondike win rate at " + conditions + (kind == RateKind.BLIND ? ", without peeking" : ""))
                .html("style", new HtmlTemplate("report.css").render())
                .text("rate", Words.percent(total.rate()))
                .text("interval", Words.interval(total.low(), total.high()))
                .text("knowledge", conditions.knowledge().toString())
                .text("deals", Words.number(total.deals()))
                .text("source", source)
                .text("seeds", seeds.text())
                .text("rules", inFull(conditions.rules()))
                .html(
                        "means",
                        paragraphs(counter.score().map(ScoreTally::describe))
                                + paragraphs(counter.home().map(HomeTally::describe)))
                .text("version", Version.text())
                .text("counts", kind.counts(total))
                .text(
                        "published",
                        published
                                .map(figure -> " The dashed line is the published " + figure + ".")
                                .orElse(""))
                .html("convergence", Charts.convergence(running(), published))
                .html("effort", effort())
                .html("features", features())
                .render();
    }

    /** The rules, with those that have their default spelt out too. */
    private static String inFull(Rules rules) {
        return rules + (rules.passes().isEmpty() ? ", with unlimited passes through the stock" : "")
                + ". Part of a run may move"
                + (rules.allowsCardsBack() ? ", and a card may come back from a foundation" : "");
    }

    /** A paragraph for each line of a text, if there is one. */
    static String paragraphs(Optional<String> text) {
        return text.stream()
                .flatMap(String::lines)
                .map(line -> "<p>" + HtmlTemplate.escape(line) + ".</p>\n")
                .collect(Collectors.joining());
    }

    /** The tally of all deals up to each plotted point. */
    private List<Tally> running() {
        List<Tally> running = new ArrayList<>();
        Tally sum = Tally.EMPTY;
        for (Tally part : byIndex.values()) {
            sum = sum.plus(part);
            running.add(sum);
        }
        return running;
    }

    /** The sections on search effort, which are left out if the rows have no node counts. */
    private String effort() {
        List<Row> rows = hardest.stream()
                .sorted(Comparator.comparingLong(Row::nodes).reversed())
                .toList();
        if (rows.get(0).nodes() == 0) {
            return "";
        }
        return new HtmlTemplate("effort.html")
                .html("chart", Charts.effort(byEffort))
                .html("rows", rows.stream().map(Report::tableRow).collect(Collectors.joining()))
                .render();
    }

    private static String tableRow(Row row) {
        return ComparisonReport.row(
                "td", row.deal(), row.verdict().toString(), Words.number(row.nodes()), Words.number(row.millis()));
    }

    /** A pack has only four cards of a rank, so no other count is ever cut. */
    private static String title(DealFeature feature) {
        return feature + (feature == DealFeature.OPENING_MOVES ? " (4 or more as 4)" : "");
    }

    private String features() {
        StringBuilder charts = new StringBuilder();
        byFeature.forEach((feature, tallies) -> charts.append(new HtmlTemplate("feature.html")
                .text("title", title(feature))
                .html("chart", Charts.rates(title(feature), tallies))
                .render()));
        return charts.toString();
    }
}
