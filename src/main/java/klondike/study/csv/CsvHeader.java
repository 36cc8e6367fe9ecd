package klondike.study.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import klondike.format.FormatException;
import klondike.format.text.Line;
import klondike.spelling.Rule;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;

/**
 * The names of a CSV's columns, in lower case. If none is called {@code deal}, one called {@code seed} stands for it. A column
 * with a {@linkplain RuleNames#plain plain name} for a rule gets that rule's own.
 */
public final class CsvHeader {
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

    /** Of those, the ones that {@code batch} always writes, and the ones that it writes only beside {@code blind}. */
    private static final List<String> ALWAYS = List.of("draw", VERDICT, "moves", "nodes");

    private static final List<String> OF_BLIND_GAME = List.of("bot", "ending", "fault", "stock", "scoring", "score");

    /** What is put before the name of a kept column, until it is like no other. */
    private static final String KEPT_PREFIX = "input_";

    /** The same as {@link #RESULTS} for the file that {@code replay} writes. */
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

    /** The names as the file has them, with whatever follows a {@code #}. */
    private final List<String> whole;

    private @Nullable Map<String, Integer> kept;

    CsvHeader(List<String> cells) {
        whole = cells.stream().map(CsvRow::trim).toList();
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

    /** The header of a table of deals that is not in a file. Throws {@link FormatException} where a file's would be refused. */
    public static CsvHeader ofTable(List<String> names) {
        CsvHeader header = new CsvHeader(names);
        if (!header.has(DEAL)) {
            throw new FormatException(
                    "there is no column called deal or seed; give one of those names to the column of the deals");
        }
        header.refuseDoubtfulRules(0);
        return header;
    }

    /** A row of such a table. */
    public CsvRow row(List<String> cells, int number) {
        return new CsvRow(this, cells, number);
    }

    /** Whether the text of a cell is a name for the column of the deals. */
    static boolean namesDeals(String value) {
        return value.equalsIgnoreCase(DEAL) || value.equalsIgnoreCase(SEED);
    }

    public List<String> names() {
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

    /**
     * The user's own columns, which the results of these deals keep: the index of each, by its name there. That is its name
     * here, unless a reader of results would take it for another column.
     */
    public Map<String, Integer> kept() {
        if (kept == null) {
            kept = new LinkedHashMap<>();
            List<String> lower =
                    whole.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
            Set<String> taken = new HashSet<>(lower);
            for (int i = 0; i < names.size(); i++) {
                String name = names.get(i);
                if (!name.isEmpty() && !isOurs(i)) {
                    String prefix = "";
                    if (lower.indexOf(lower.get(i)) != i || name.equals(DEAL) || isResultName(name)) {
                        do {
                            prefix += KEPT_PREFIX;
                        } while (!taken.add(prefix + lower.get(i)));
                    }
                    kept.put(prefix + whole.get(i), i);
                }
            }
        }
        return kept;
    }

    /** Whether a column gives the deal or a rule, or holds what an earlier run found, which the new results replace. */
    private boolean isOurs(int index) {
        String name = names.get(index);
        if (rules().stream().anyMatch(rule -> rule.key().equals(name))) {
            return true;
        }
        boolean isOfEarlierRun = names.containsAll(ALWAYS)
                && isResultName(name)
                && (has("blind") || !OF_BLIND_GAME.contains(name))
                && (has("scoring") || !name.equals("score"));
        return indexOf(name) == index && (name.equals(DEAL) || isOfEarlierRun);
    }

    /** A {@code file} is no finding, and stays true of its deal in any later run. */
    private static boolean isResultName(String name) {
        return RESULTS.contains(name) && !name.equals("file") || FeatureColumns.NAMES.contains(name);
    }

    /** Names the kept columns, since one of them may have been meant as a rule. */
    Optional<String> noticeOfKept() {
        List<String> columns = new ArrayList<>();
        kept().forEach((name, index) -> columns.add("the column " + Line.quote(whole.get(index))
                + (name.equals(whole.get(index)) ? "" : " as " + Line.quote(name))));
        return notice("keeping ", columns);
    }

    /** Names the columns that would be kept, but have no place in results that follow an earlier header. */
    Optional<String> noticeOfLost(CsvHeader first) {
        return notice(
                "ignoring ",
                kept().keySet().stream()
                        .filter(name -> first.indexOfKept(name) < 0)
                        .map(name -> "the column " + Line.quote(name) + ", which the first header lacks")
                        .toList());
    }

    /** The index of the column that is kept under a name, whatever its capitals, or -1 if there is none. */
    int indexOfKept(String name) {
        Integer index = kept().get(name);
        return index != null
                ? index
                : kept().entrySet().stream()
                        .filter(column -> column.getKey().equalsIgnoreCase(name))
                        .mapToInt(Map.Entry::getValue)
                        .findFirst()
                        .orElse(-1);
    }

    /** Names the columns of a result file that are not read. */
    Optional<String> noticeOfUnread() {
        List<String> ignored = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            boolean isRead = isKnown(name) && (indexOf(name) == i || repeatedRules.contains(i));
            if (!name.isEmpty() && !name.equals("#") && !isRead) {
                ignored.add((isKnown(name) ? "the second column " : "the column ") + Line.quote(name));
            }
        }
        return notice("ignoring ", ignored);
    }

    private static Optional<String> notice(String verb, List<String> columns) {
        return columns.isEmpty()
                ? Optional.empty()
                : Optional.of(verb + Words.list(columns, "and") + "; the rules are read from "
                        + Words.list(RuleColumns.NAMES, "and"));
    }

    private boolean isKnown(String name) {
        return name.equals(DEAL)
                || Rule.named(name).isPresent()
                || has(VERDICT) && (RESULTS.contains(name) || FeatureColumns.NAMES.contains(name))
                || isOfLogs() && GRADES.contains(name);
    }
}
