package klondike.study.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import klondike.format.text.Line;
import klondike.wording.Words;

/** The names of a CSV's columns, in lower case. If none is called {@code deal}, one called {@code seed} stands for it. */
final class CsvHeader {
    static final String DEAL = "deal";
    static final String VERDICT = "verdict";
    private static final String SEED = "seed";

    /** The columns of a result file, beside those of the deal and its rules. */
    private static final List<String> RESULTS = List.of(
            VERDICT,
            "moves",
            "nodes",
            "millis",
            "blind",
            "bot",
            "ending",
            "fault",
            "stock",
            "scoring",
            "score",
            "difficulty",
            "home",
            "patterns");

    /** The same for the file that {@code replay} writes. */
    private static final List<String> GRADES = List.of(
            "file",
            "scoring",
            "valid",
            "result",
            "score",
            "moves",
            "home",
            "error",
            "firstlost",
            "chance",
            "givenaway",
            "luck",
            "mistakes",
            "bot");

    private final List<String> names = new ArrayList<>();

    /** The index of the first column of each name. */
    private final Map<String, Integer> indexes = new HashMap<>();

    CsvHeader(List<String> cells) {
        cells.forEach(cell -> names.add(CsvRow.value(cell).toLowerCase(Locale.ROOT)));
        if (!names.contains(DEAL) && names.contains(SEED)) {
            names.set(names.indexOf(SEED), DEAL);
        }
        for (int i = 0; i < names.size(); i++) {
            indexes.putIfAbsent(names.get(i), i);
        }
    }

    /** Whether the text of a cell is a name for the column of the deals. */
    static boolean namesDeals(String value) {
        return value.equalsIgnoreCase(DEAL) || value.equalsIgnoreCase(SEED);
    }

    List<String> names() {
        return List.copyOf(names);
    }

    int width() {
        return names.size();
    }

    /** Whether its rows are replayed logs, which have a result and no verdict. */
    boolean isOfLogs() {
        return !has(VERDICT) && has("valid") && has("result");
    }

    boolean hasResults() {
        return has(VERDICT) || isOfLogs();
    }

    boolean has(String name) {
        return indexes.containsKey(name);
    }

    /** The index of a column, or -1 if there is none. */
    int indexOf(String name) {
        return indexes.getOrDefault(name, -1);
    }

    /** Names the columns that are not read, if there are any. Nothing tells a misspelt rule from the user's own column. */
    Optional<String> notice() {
        List<String> ignored = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean known = name.equals(DEAL)
                    || RuleColumns.NAMES.contains(name)
                    || has(VERDICT) && RESULTS.contains(name)
                    || isOfLogs() && GRADES.contains(name);
            if (!name.isEmpty() && !name.equals("#") && (!known || indexOf(name) < i)) {
                ignored.add((known ? "the second column " : "the column ") + Line.quote(name));
            }
        }
        return ignored.isEmpty()
                ? Optional.empty()
                : Optional.of("ignoring " + Words.list(ignored, "and") + "; the rules are read from "
                        + Words.list(RuleColumns.NAMES, "and"));
    }
}
