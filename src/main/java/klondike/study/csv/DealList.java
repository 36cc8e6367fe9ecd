package klondike.study.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.deals.DealLines;
import klondike.format.deals.SolverReport;
import klondike.format.text.Line;
import klondike.format.text.LineReader;
import klondike.solver.Verdict;

/**
 * The deals of a file, read as they are needed: deals of one line or of several, or a CSV with a {@code deal} column and perhaps
 * columns for the rules. A bad line is reported and skipped. Not thread-safe.
 */
public final class DealList implements Iterator<Deal> {
    private final LineReader lines;
    private final Optional<LenientCsv> csv;
    private final GameReader games;
    private final RowDeals rowDeals;
    private final Consumer<FormatException> onBadLine;
    private Optional<Verdict> only = Optional.empty();
    private List<String> resultColumns = RuleColumns.NAMES;

    private final List<String> keptColumns;
    private Consumer<List<String>> onKeptCells = cells -> {};
    private boolean warnedOfEncoding;
    private boolean ended;

    private Optional<Deal> pending = Optional.empty();

    /**
     * Starts to read a list.
     *
     * @param bytes the file, in any encoding that {@link klondike.format.text.TextInput} reads; the caller closes it
     * @param games reads each deal, and holds the rules
     * @param onBadLine is told of each line that is not a valid deal
     * @throws IOException if the file cannot be read; later failures are {@link UncheckedIOException}s
     */
    public DealList(InputStream bytes, GameReader games, Consumer<FormatException> onBadLine) throws IOException {
        this.lines = CsvLines.open(bytes);
        this.csv = LenientCsv.findInList(lines, games.notices());
        this.keptColumns = csv.map(
                        table -> List.copyOf(table.firstHeader().kept().keySet()))
                .orElse(List.of());
        this.games = games;
        this.rowDeals = new RowDeals(games);
        this.onBadLine = onBadLine;
    }

    /** Skips the rows of a result file that have any other verdict. */
    public DealList only(Verdict verdict) {
        if (csv.isEmpty() || !csv.get().columns().contains("verdict")) {
            throw new FormatException("there is no verdict column, so no deal is known to be " + verdict);
        }
        only = Optional.of(verdict);
        return this;
    }

    /** The names in the header, in lower case; none if the list is not a CSV. */
    public List<String> columns() {
        return csv.map(LenientCsv::columns).orElse(List.of());
    }

    /** The names in the results of the user's own columns; see {@link CsvHeader#kept}. */
    public List<String> keptColumns() {
        return keptColumns;
    }

    /** Names those columns, if there are any. */
    public Optional<String> noticeOfKept() {
        return csv.flatMap(table -> table.firstHeader().noticeOfKept());
    }

    /** Hands over each deal's cells of those columns, if there are any, before {@link #next} gives that deal. */
    public DealList keeping(Consumer<List<String>> receiver) {
        onKeptCells = receiver;
        return this;
    }

    /** Takes a deal for a bad line if it brings rules of its own that a result file with these columns cannot hold. */
    public DealList forResultColumns(List<String> columns) {
        resultColumns = columns;
        return this;
    }

    @Override
    public boolean hasNext() {
        while (pending.isEmpty() && !ended) {
            if (csv.isPresent()) {
                csv.get().next().ifPresentOrElse(this::accept, () -> ended = true);
            } else {
                readLine().ifPresentOrElse(this::accept, () -> ended = true);
            }
        }
        return pending.isPresent();
    }

    @Override
    public Deal next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Deal deal = pending.orElseThrow();
        pending = Optional.empty();
        return deal;
    }

    private Optional<String> readLine() {
        try {
            return CsvLines.next(lines);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void accept(CsvRow cells) {
        try {
            cells.requireClear();
            if (only.isEmpty() || only.get() == cells.verdict()) {
                pending = Optional.of(fitting(rowDeals.read(cells)));
                keep(cells);
            }
        } catch (FormatException wrong) {
            onBadLine.accept(wrong.atLine(cells.line()));
        }
    }

    private void keep(CsvRow row) {
        if (keptColumns.isEmpty()) {
            return;
        }
        List<String> cells = keptColumns.stream().map(row::kept).toList();
        if (!warnedOfEncoding && cells.stream().anyMatch(cell -> cell.contains("\uFFFD"))) {
            warnedOfEncoding = true;
            games.notices()
                    .accept("line " + row.line()
                            + ": some letters are not UTF-8, and are lost; save the file as UTF-8");
        }
        onKeptCells.accept(cells);
    }

    private void accept(String text) {
        int first = lines.number();
        String clean = Line.clean(text);
        if (!clean.isEmpty() && !SolverReport.matches(clean)) {
            String whole = DealLines.starts(clean) ? readBoard(text) : text;
            try {
                pending = Optional.of(fitting(games.deal(whole)));
            } catch (FormatException wrong) {
                onBadLine.accept(wrong.atLine(first + wrong.line().orElse(1) - 1));
            }
        }
    }

    /** Reads the rest of a deal of several lines, and returns its text with a line for each line of the file. */
    private String readBoard(String first) {
        DealLines board = new DealLines(new Line(lines.number(), Line.clean(first)));
        StringBuilder whole = new StringBuilder(first);
        Optional<String> text;
        while (!board.isComplete() && (text = readLine()).isPresent()) {
            String clean = Line.clean(text.get());
            if (!clean.isEmpty() && !board.add(new Line(lines.number(), clean))) {
                lines.unread(text.get());
                break;
            }
            whole.append('\n').append(clean.isEmpty() ? "" : text.get());
        }
        return whole.toString();
    }

    private Deal fitting(Deal deal) {
        List<String> missing = RuleColumns.missingFrom(resultColumns, deal.rules());
        if (!missing.isEmpty()) {
            throw new FormatException("this deal is played at " + deal.rules() + ", but the results have no column for "
                    + String.join(" or ", missing)
                    + (missing.contains("scoring")
                            ? "; ask for that scoring in the whole run"
                            : "; list it in a CSV that has one"));
        }
        return deal;
    }
}
