package klondike.study;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.Ending;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.solver.Verdict;
import klondike.study.csv.CsvRow;
import klondike.study.csv.LenientCsv;
import klondike.study.csv.RowDeals;
import klondike.study.csv.RuleColumns;
import klondike.study.csv.ScoreRange;
import klondike.study.results.Knowledge;

/**
 * Reads a result file of this or any earlier release, row by row, also after a spreadsheet has saved it. Only the
 * columns {@code deal} and {@code verdict} must be there; missing counts read as 0. It also reads what {@code replay --csv} writes, as the games of a bot. Not thread-safe.
 */
public final class ResultReader {
    private static final int ALL_CARDS = 52;
    private static final List<Ending> ENDINGS = List.of(Ending.values());
    private static final List<String> ENDING_WORDS =
            ENDINGS.stream().map(Ending::toString).toList();

    private final LenientCsv csv;
    private final GameReader games;
    private final RowDeals deals;
    private List<String> used =
            List.of("moves", "nodes", "stock", "scoring", "score", "difficulty", "home", "patterns");
    private int line;

    /**
     * Reads up to the header.
     *
     * @param bytes the file, in UTF-8 or UTF-16; the caller closes it
     * @param games reads each deal, has the rules for a file with no {@code draw} column, and is given a notice
     *     of any column that is not read
     * @throws IOException if the file cannot be read
     * @throws FormatException if it is not a result file, or has a column that may be a misspelt rule
     */
    public ResultReader(InputStream bytes, GameReader games) throws IOException {
        Objects.requireNonNull(bytes, "bytes");
        this.games = Objects.requireNonNull(games, "games");
        this.deals = new RowDeals(games);
        this.csv = LenientCsv.ofResults(bytes, games.notices());
    }

    /**
     * Says which columns matter, beside the deal, its rules and its verdict. A last row with no line end may have been cut,
     * and is refused if that could have changed one of them. By default they are all but {@code millis}.
     *
     * @param columns their names, in lower case
     */
    public void useOnly(List<String> columns) {
        used = List.copyOf(columns);
    }

    /** {@return the names in the header, in lower case} */
    public List<String> columns() {
        return csv.columns();
    }

    /** {@return whether the file is one that {@code replay --csv} writes} Such a row's verdict is unknown unless its game was won. */
    public boolean isOfLogs() {
        return csv.isOfLogs();
    }

    /** {@return the line on which the last row that was read starts} */
    public int line() {
        return line;
    }

    /**
     * {@return the next row, or nothing at the end}
     *
     * @throws FormatException if the row is not valid
     * @throws UncheckedIOException if the file cannot be read
     */
    public Optional<Row> next() {
        Optional<CsvRow> cells = csv.next();
        if (cells.isEmpty()) {
            return Optional.empty();
        }
        line = cells.get().line();
        try {
            return Optional.of(row(cells.get()));
        } catch (FormatException wrong) {
            throw wrong.atLine(line);
        }
    }

    private Row row(CsvRow cells) {
        cells.requireClear();
        cells.requireUncut(used);
        if (cells.isOfLog()) {
            return rowOfLog(cells);
        }
        Deal deal = deals.read(cells);
        Rules rules = RuleColumns.rulesOf(deal);
        Optional<Row.BlindResult> blind = Optional.empty();
        if (!cells.get("blind").isEmpty()) {
            rules = rules.withScoring(scoring(cells));
            blind = Optional.of(blindGame(cells, rules));
        }
        return new Row(
                deal.name(),
                rules,
                cells.verdict(),
                clampToInt(cells.count("moves")),
                cells.count("nodes").orElse(0),
                cells.count("millis").orElse(0),
                blind,
                clampToInt(cells.count("difficulty")),
                home(cells),
                patterns(cells),
                Optional.empty());
    }

    /** A log with an illegal move or a false claim counts as lost with no card home, as a bot's illegal move does in a study. */
    private Row rowOfLog(CsvRow cells) {
        if (cells.get("deal").isEmpty()) {
            throw new FormatException("the log " + Line.quote(cells.text("file"))
                    + " could not be read, so its game is unknown; mend it, or delete this row");
        }
        Deal deal = deals.read(cells);
        boolean isValid = cells.choice("valid", List.of("true", "false")) == 0;
        boolean won = cells.choice("result", List.of("won", "unfinished", "lost")) == 0 && isValid;
        Scoring scoring = scoring(cells);
        OptionalInt score = scoring == Scoring.VEGAS
                ? OptionalInt.of(isValid ? score(cells, scoring, won) : Scoring.vegas(0))
                : OptionalInt.empty();
        Row.BotGame bot = botGame(cells, won)
                .orElse(new Row.BotGame(Knowledge.LOGGED_PLAYER, Optional.empty(), Optional.empty()));
        return new Row(
                deal.name(),
                RuleColumns.rulesOf(deal).withScoring(scoring),
                won ? Verdict.WINNABLE : Verdict.UNKNOWN,
                OptionalInt.empty(),
                0,
                0,
                Optional.of(new Row.BlindResult(won, false, score, Optional.of(bot))),
                OptionalInt.empty(),
                OptionalInt.empty(),
                OptionalInt.empty(),
                Optional.empty());
    }

    private static OptionalInt home(CsvRow cells) {
        OptionalInt home = clampToInt(cells.count("home"));
        if (home.isPresent()) {
            int cards = home.getAsInt();
            if (cards > ALL_CARDS) {
                throw new FormatException("home should be 0 to " + ALL_CARDS + " cards, not " + cells.get("home"));
            }
            if (cells.verdict() != (cards == ALL_CARDS ? Verdict.WINNABLE : Verdict.UNWINNABLE)) {
                throw new FormatException("the verdict is " + cells.verdict() + ", but home is " + cards);
            }
        }
        return home;
    }

    private static OptionalInt patterns(CsvRow cells) {
        OptionalInt patterns = clampToInt(cells.count("patterns"));
        if (patterns.isPresent() && cells.verdict() != Verdict.UNWINNABLE) {
            throw new FormatException("the verdict is " + cells.verdict() + ", but only a loss has patterns");
        }
        return patterns;
    }

    /** The scoring that a blind game was played for, which must not contradict the reader's. */
    private Scoring scoring(CsvRow cells) {
        String stated = cells.get("scoring");
        return games.rules(Map.of("scoring", stated.isEmpty() ? "standard" : stated))
                .scoring();
    }

    private static Row.BlindResult blindGame(CsvRow cells, Rules rules) {
        boolean won = cells.choice("blind", List.of("won", "lost")) == 0;
        // Without a scoring beside it, a column called score is the user's own.
        OptionalInt score = cells.get("scoring").isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(score(cells, rules.scoring(), won));
        return new Row.BlindResult(won, unseenStock(cells, rules), score, botGame(cells, won));
    }

    private static Optional<Row.BotGame> botGame(CsvRow cells, boolean won) {
        String name = cells.get("bot");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        if (!Row.BotGame.isName(name)) {
            throw new FormatException(Row.BotGame.NAME_RULE + ", not " + Line.quote(name));
        }
        if (cells.get("ending").isEmpty()) {
            return Optional.of(new Row.BotGame(name, Optional.empty(), Optional.empty()));
        }
        Ending ending = ENDINGS.get(cells.choice("ending", ENDING_WORDS));
        if (won != (ending == Ending.WON)) {
            throw new FormatException("the game is " + (won ? "won" : "lost") + ", but its ending is " + ending);
        }
        return Optional.of(new Row.BotGame(
                name, Optional.of(ending), Optional.of(cells.text("fault")).filter(text -> !text.isEmpty())));
    }

    private static boolean unseenStock(CsvRow cells, Rules rules) {
        if (cells.get("stock").isEmpty()) {
            return false;
        }
        boolean unseen = cells.choice("stock", List.of("unseen", "known")) == 0;
        if (!unseen && rules.passes().isPresent()) {
            throw new FormatException("the stock is known, but under a pass limit it is always unseen");
        }
        return unseen;
    }

    private static int score(CsvRow cells, Scoring scoring, boolean won) {
        long score = cells.signed("score");
        ScoreRange range = ScoreRange.of(scoring);
        if (score < range.least() || score > range.most()) {
            throw new FormatException("score should be " + range.least() + " to " + range.most() + ", not " + score);
        }
        if (scoring == Scoring.VEGAS
                && IntStream.rangeClosed(0, ALL_CARDS)
                        .noneMatch(home -> Scoring.vegas(home) == score && won == (home == ALL_CARDS))) {
            throw new FormatException(
                    "a game that is " + (won ? "won" : "lost") + " cannot have the Vegas score " + score);
        }
        return (int) score;
    }

    private static OptionalInt clampToInt(OptionalLong count) {
        return count.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of((int) Math.min(count.getAsLong(), Integer.MAX_VALUE));
    }
}
