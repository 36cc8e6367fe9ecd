package klondike.study.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import klondike.format.FormatException;
import klondike.format.text.Line;
import klondike.spelling.Rule;
import klondike.wording.Words;

/**
 * The names of a CSV's columns, in lower case. If none is called {@code deal}, one called {@code seed} stands for it. A column
 * with a {@linkplain RuleNames#plain plain name} for a rule gets that rule's own.
 */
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
            "patterns",
            "file");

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

    /** The names as the file has them. */
    private final List<String> written;

    private final List<String> names = new ArrayList<>();

    /** The index of the first column of each name. */
    private final Map<String, Integer> indexes = new HashMap<>();

    private final List<Integer> repeatedRules = new ArrayList<>();

    CsvHeader(List<String> cells) {
        written = cells.stream().map(CsvRow::value).toList();
        written.forEach(name -> names.add(RuleNames.plain(name).map(Rule::key).orElse(name.toLowerCase(Locale.ROOT))));
        if (!names.contains(DEAL) && names.contains(SEED)) {
            names.set(names.indexOf(SEED), DEAL);
        }
        for (int i = 0; i < names.size(); i++) {
            if (indexes.putIfAbsent(names.get(i), i) != null
                    && Rule.named(names.get(i)).isPresent()) {
                repeatedRules.add(i);
            }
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

    String name(int index) {
        return names.get(index);
    }

    /** The indexes of the columns that give a rule which an earlier column gives too. */
    List<Integer> repeatedRules() {
        return repeatedRules;
    }

    /** The rules that a row is played by. In a result file, the scoring is only that of a blind game which is over. */
    List<Rule> rules() {
        return hasResults() ? Rule.OF_PLAY : Rule.ALL;
    }

    /** Throws {@link FormatException} if a column that is not read may hold a rule. */
    void refuseDoubtfulRules(int line) {
        for (int i = 0; i < names.size(); i++) {
            if (!isKnown(names.get(i)) && RuleNames.mayBeRule(written.get(i))) {
                throw new FormatException(
                        line,
                        "the column " + Line.quote(written.get(i)) + " may be a rule; if it is, rename it to "
                                + Words.list(RuleColumns.NAMES, "or")
                                + ", and if not, remove it or give it a name unlike a rule's");
            }
        }
    }

    /** Names the columns that are not read, if there are any. */
    Optional<String> notice() {
        List<String> ignored = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean isRead = isKnown(name) && (indexOf(name) == i || repeatedRules.contains(i));
            if (!name.isEmpty() && !name.equals("#") && !isRead) {
                ignored.add((isKnown(name) ? "the second column " : "the column ") + Line.quote(name));
            }
        }
        return ignored.isEmpty()
                ? Optional.empty()
                : Optional.of("ignoring " + Words.list(ignored, "and") + "; the rules are read from "
                        + Words.list(RuleColumns.NAMES, "and"));
    }

    private boolean isKnown(String name) {
        return name.equals(DEAL)
                || Rule.named(name).isPresent()
                || has(VERDICT) && RESULTS.contains(name)
                || isOfLogs() && GRADES.contains(name);
    }
}
