package klondike.study.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import klondike.solver.Verdict;
import klondike.study.Tally;
import klondike.study.report.Plot.Point;
import klondike.study.results.RowCounter;
import klondike.wording.Words;

/** The reports' charts. */
final class Charts {
    private static final int WIDE = 760;

    private Charts() {}

    /** The win rate as deals are added. The axis of deals is logarithmic, and spans at most three powers of ten. */
    static String convergence(List<Tally> running, Optional<PublishedRate> published) {
        Tally last = running.get(running.size() - 1);
        double right = Math.max(1, Math.log10((double) last.deals()));
        double left = Math.max(right > 2 ? 1 : 0, right - 3);
        List<Tally> shown = running.stream()
                .filter(tally -> Math.log10((double) tally.deals()) >= left)
                .toList();
        double reference = published.map(figure -> figure.percent() / 100).orElse(last.rate());
        double lowest =
                Math.min(reference, shown.stream().mapToDouble(Tally::low).min().orElseThrow());
        double highest = Math.max(
                reference, shown.stream().mapToDouble(Tally::high).max().orElseThrow());
        int step = IntStream.of(1, 2, 5, 10, 20)
                .filter(size -> 100 * (highest - lowest) <= 7 * size)
                .findFirst()
                .orElseThrow();
        int bottom = step * (int) Math.floor(100 * lowest / step);
        int top = step * (int) Math.ceil(100 * highest / step);
        DoubleUnaryOperator x = deals -> (Math.log10(deals) - left) / (right - left);
        DoubleUnaryOperator y = rate -> (100 * rate - bottom) / (top - bottom);
        Function<ToDoubleFunction<Tally>, List<Point>> curve = value -> shown.stream()
                .map(tally ->
                        new Point(x.applyAsDouble((double) tally.deals()), y.applyAsDouble(value.applyAsDouble(tally))))
                .toList();

        Plot plot = new Plot("The estimate as deals are added", WIDE, 320);
        for (int percent = bottom; percent <= top; percent += step) {
            plot.gridLine(y.applyAsDouble(percent / 100.0), percent + "%");
        }
        for (int power = (int) Math.ceil(left); power <= right; power++) {
            plot.label(new Point(x.applyAsDouble(Math.pow(10, power)), 0), 18, powerOfTen(power));
        }
        plot.label(new Point(0.5, 0), 36, "deals");
        List<Point> band = new ArrayList<>(curve.apply(Tally::low));
        Collections.reverse(band);
        band.addAll(curve.apply(Tally::high));
        plot.shape("polygon", "band", band);
        plot.shape("polyline", "estimate", curve.apply(Tally::rate));
        if (published.isPresent()) {
            plot.line("published", new Point(0, y.applyAsDouble(reference)), new Point(1, y.applyAsDouble(reference)));
        }
        return plot.toString();
    }

    /** A histogram of the nodes that the deals took, with a bar for each verdict in each power of ten. */
    static String effort(NavigableMap<Integer, Tally> byPower) {
        Plot plot = new Plot("Deals by search effort", WIDE, 280);
        int decades = Long.toString(
                        byPower.values().stream().mapToLong(Tally::deals).max().orElseThrow())
                .length();
        // The scale starts half a power of ten below 1, so that a single deal still has a bar.
        DoubleUnaryOperator y = deals -> (Math.log10(deals) + 0.5) / (decades + 0.5);
        for (int power = 0; power <= decades; power++) {
            plot.gridLine(y.applyAsDouble(Math.pow(10, power)), powerOfTen(power));
        }
        double slot = 1.0 / (byPower.lastKey() + 1);
        for (int power = 0; power <= byPower.lastKey() + 1; power++) {
            plot.label(new Point(power * slot, 0), 18, powerOfTen(power));
        }
        plot.label(new Point(0.5, 0), 36, "nodes");
        List<Verdict> verdicts = List.of(Verdict.values());
        verdicts.forEach(verdict -> plot.legend(verdicts.size() - 1 - verdicts.indexOf(verdict), verdict.toString()));
        byPower.forEach((power, tally) -> {
            long[] counts = {tally.winnable(), tally.unwinnable(), tally.unknown()};
            for (int i = 0; i < counts.length; i++) {
                double left = slot * (power + 0.11 + 0.26 * i);
                if (counts[i] > 0) {
                    plot.bar(verdicts.get(i).toString(), left, left + 0.24 * slot, 0, y.applyAsDouble((double)
                            counts[i]));
                }
            }
        });
        return plot.toString();
    }

    /** The win rate for each value of a feature, 0 to 4. */
    static String rates(String title, Map<Integer, Tally> byValue) {
        Plot plot = new Plot(title, 370, 220);
        for (int percent = 0; percent <= 100; percent += 25) {
            plot.gridLine(percent / 100.0, percent + "%");
        }
        byValue.forEach((value, tally) -> {
            double x = (value + 0.5) / 5;
            plot.bar("winnable", x - 0.07, x + 0.07, 0, tally.rate());
            plot.line("whisker", new Point(x, tally.low()), new Point(x, tally.high()));
            plot.label(new Point(x, tally.high()), -6, Words.decimal(100 * tally.rate(), 1) + "%");
            plot.label(new Point(x, 0), 18, value.toString());
            plot.label(new Point(x, 0), 34, Words.number(tally.deals()));
        });
        return plot.toString();
    }

    /** A horizontal bar for each set of rules, under a line with its name and win rate. */
    static String byRules(List<RowCounter> rates) {
        Plot plot = new Plot("The win rate under each set of rules", WIDE, 66 + 46 * rates.size());
        for (int percent = 0; percent <= 100; percent += 20) {
            plot.line("rule", new Point(percent / 100.0, 0), new Point(percent / 100.0, 1));
            plot.label(new Point(percent / 100.0, 0), 18, percent + "%");
        }
        double slot = 1.0 / rates.size();
        for (int index = 0; index < rates.size(); index++) {
            Tally tally = rates.get(index).tally();
            double top = 1 - slot * (index + 0.45);
            double bottom = top - 0.4 * slot;
            double middle = (top + bottom) / 2;
            String name = Words.capitalised(rates.get(index).conditions().toString());
            plot.caption(new Point(0, top), name + ": " + Words.percent(tally.rate()));
            plot.bar("winnable", 0, tally.rate(), bottom, top);
            plot.line("whisker", new Point(tally.low(), middle), new Point(tally.high(), middle));
        }
        return plot.toString();
    }

    /** Such as "1", "100" or "10k". */
    private static String powerOfTen(int power) {
        return "1" + "0".repeat(power % 3)
                + List.of("", "k", "M", "G", "T", "P", "E").get(power / 3);
    }
}
