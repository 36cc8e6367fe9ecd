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
import klondike.Position;
import klondike.format.GameReader;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.study.Tally;
import klondike.study.files.RateKind;

/** Gathers a study's rows, in any order and in constant memory, and lays them out as one self-contained page. */
public final class Report {
    private static final int HARDEST = 10;

    /** The estimate is plotted this many times for each tenfold growth in deals. */
    private static final int POINTS_PER_DECADE = 24;

    private final GameReader games = new GameReader();
    private final NavigableMap<Integer, Tally> byPlace = new TreeMap<>();
    private final NavigableMap<Integer, Tally> byEffort = new TreeMap<>();
    private final Map<Feature, NavigableMap<Integer, Tally>> byFeature = new EnumMap<>(Feature.class);
    private final PriorityQueue<Row> hardest = new PriorityQueue<>(Comparator.comparingLong(Row::nodes));
    private final RateKind measure;
    private Tally total = Tally.EMPTY;
    private int draw;

    /** Starts a report of one kind of rate. */
    public Report(RateKind measure) {
        this.measure = measure;
    }

    /** Takes the row of the deal that has this place in the study, from 0. */
    public void add(Row row, long place) {
        Verdict verdict = measure.of(row);
        draw = row.draw();
        total = total.plus(verdict);
        count(byPlace, (int) Math.ceil(POINTS_PER_DECADE * Math.log10(place + 1.0)), verdict);
        count(byEffort, Long.toString(row.nodes()).length() - 1, row.verdict());
        Position position = games.deal(row.deal()).position();
        for (Feature feature : Feature.values()) {
            count(byFeature.computeIfAbsent(feature, first -> new TreeMap<>()), feature.of(position), verdict);
        }
        hardest.add(row);
        if (hardest.size() > HARDEST) {
            hardest.remove();
        }
    }

    private static void count(Map<Integer, Tally> tallies, int key, Verdict verdict) {
        tallies.put(key, tallies.getOrDefault(key, Tally.EMPTY).plus(verdict));
    }

    /** The page, once there is a row. The source is any text that says where the rows came from. */
    public String html(String source) {
        Optional<Published> published = Published.forDraw(draw).filter(figure -> measure == RateKind.PERFECT);
        return Html.page(
                "Klondike win rate at draw " + draw + (measure == RateKind.BLIND ? ", without peeking" : ""),
                headline(source)
                        + Html.section(
                                "The estimate as deals are added",
                                "The band is the 95% Wilson interval, with unknown deals counted as lost for its low end and as won for its high end."
                                        + published
                                                .map(figure -> " The dashed line is the published " + figure + ".")
                                                .orElse(""),
                                Charts.convergence(running(), published))
                        + effort()
                        + Html.section(
                                "The rate by features of the deal",
                                "Each bar is a win rate, and its whisker the 95% interval. Under it are the feature's value and the number of deals.",
                                features()));
    }

    private String headline(String source) {
        return "<p class=figure>" + Html.percent(total.rate()) + "</p>"
                + Html.paragraph("95% interval " + Html.percent(total.low()) + " to " + Html.percent(total.high())
                        + ", " + measure.knowledge() + ".")
                + Html.paragraph(
                        Html.number(total.deals()) + " deals from " + source + ": " + measure.counts(total) + ".");
    }

    private List<Tally> running() {
        List<Tally> running = new ArrayList<>();
        Tally sum = Tally.EMPTY;
        for (Tally part : byPlace.values()) {
            sum = sum.plus(part);
            running.add(sum);
        }
        return running;
    }

    /** Nothing for a file that has no node counts. */
    private String effort() {
        List<Row> rows = hardest.stream()
                .sorted(Comparator.comparingLong(Row::nodes).reversed())
                .toList();
        if (rows.get(0).nodes() == 0) {
            return "";
        }
        List<List<String>> cells = rows.stream()
                .map(row -> List.of(
                        row.deal(), row.verdict().toString(), Html.number(row.nodes()), Html.number(row.millis())))
                .toList();
        return Html.section(
                        "Search effort",
                        "Deals by the nodes that they took. Both scales are logarithmic.",
                        Charts.effort(byEffort))
                + Html.section(
                        "The hardest deals",
                        "",
                        Html.table(List.of("Deal", "Verdict", "Nodes", "Milliseconds"), cells));
    }

    private String features() {
        StringBuilder charts = new StringBuilder("<div class=grid>");
        byFeature.forEach((feature, tallies) -> charts.append("<div><h3>")
                .append(feature)
                .append("</h3>")
                .append(Charts.rates(feature.toString(), tallies))
                .append("</div>"));
        return charts.append("</div>").toString();
    }
}
