package klondike.cli.print;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import klondike.Game;
import klondike.Rules;
import klondike.advice.Analysis;
import klondike.advice.Review;
import klondike.format.Replay;
import klondike.spelling.Rule;
import klondike.study.csv.CsvText;
import klondike.study.csv.RuleColumns;
import klondike.wording.Words;

/**
 * What {@code replay} found in each log, as CSV and as totals. The rows are held until the end, because any log may bring a
 * rule that needs a column. Scripts depend on the columns.
 */
public final class GradeSheet {
    private final boolean analysed;
    private final boolean reviewed;

    /** The cells of each row, by the names of their columns. */
    private final List<Map<String, String>> rows = new ArrayList<>();

    private final Set<String> ruleColumns = new HashSet<>(Set.of("draw"));
    private int won;
    private int unfinished;
    private int invalid;
    private int unreadable;

    /** Starts a sheet, which has more columns if the logs are to be analysed or reviewed. */
    public GradeSheet(boolean analysed, boolean reviewed) {
        this.analysed = analysed;
        this.reviewed = reviewed;
    }

    public int size() {
        return rows.size();
    }

    public void add(String file, Replay replay, Optional<Analysis> analysis, Optional<Review> review) {
        Game game = replay.game();
        Rules rules = RuleColumns.rulesOf(replay.deal());
        ruleColumns.addAll(Rule.keys(Rule.stated(rules)));
        Map<String, String> row = addRow(file, replay.fault().map(Replay.Fault::toString));
        row.put("deal", replay.played().deal().mask(replay.deal().name()));
        Rule.ALL.forEach(rule -> row.put(rule.key(), rule.valueIn(rules)));
        row.put("result", Words.result(game.isWon()));
        row.put("score", Integer.toString(game.score()));
        row.put("moves", Integer.toString(game.moveCount()));
        row.put("home", Integer.toString(game.position().cardsHome()));
        row.put(
                "firstLost",
                analysis.filter(Analysis::isDecided).map(GradeSheet::firstLost).orElse("unknown"));
        review.ifPresent(found -> {
            row.put("chance", Words.decimal(found.chances().get(0), 3));
            row.put("givenAway", Words.decimal(found.givenAway(), 3));
            row.put("luck", Words.decimal(found.luck(), 3));
            row.put("mistakes", Integer.toString(found.mistakes().size()));
        });
        if (replay.fault().isPresent()) {
            invalid++;
        } else if (game.isWon()) {
            won++;
        } else {
            unfinished++;
        }
    }

    public void addUnreadable(String file, String error) {
        addRow(file, Optional.of(error));
        unreadable++;
    }

    private Map<String, String> addRow(String file, Optional<String> error) {
        Map<String, String> row = new HashMap<>();
        row.put("file", CsvText.guard(file));
        row.put("valid", Boolean.toString(error.isEmpty()));
        row.put("error", CsvText.guard(error.orElse("")));
        rows.add(row);
        return row;
    }

    private static String firstLost(Analysis analysis) {
        return analysis.firstLost().isPresent()
                ? Integer.toString(analysis.firstLost().getAsInt())
                : "";
    }

    public String csv() {
        List<String> columns = new ArrayList<>(List.of("file", "deal"));
        Rule.keys(Rule.ALL).stream().filter(ruleColumns::contains).forEach(columns::add);
        columns.addAll(List.of("valid", "result", "score", "moves", "home", "error"));
        if (analysed) {
            columns.add("firstLost");
        }
        if (reviewed) {
            columns.addAll(List.of("chance", "givenAway", "luck", "mistakes"));
        }
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(columns);
            rows.forEach(row -> csv.writeRecord(
                    columns.stream().map(name -> row.getOrDefault(name, "")).toList()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Such as "5 files: 2 won, 1 unfinished, 1 invalid, 1 unreadable". */
    public String totals() {
        return Words.count(rows.size(), "file") + ": " + Words.number(won) + " won, " + Words.number(unfinished)
                + " unfinished, " + Words.number(invalid) + " invalid, " + Words.number(unreadable) + " unreadable";
    }
}
