package klondike.python;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import klondike.Rules;
import klondike.cli.io.FileErrors;
import klondike.cli.io.Inputs;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.MoveLog;
import klondike.format.text.Line;
import klondike.format.text.TextInput;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.service.replies.ProblemReply;
import klondike.solver.Verdict;
import klondike.study.Study;
import klondike.study.csv.CsvHeader;
import klondike.study.csv.CsvRow;
import klondike.study.csv.DealList;
import klondike.study.csv.RowDeals;
import klondike.study.csv.RuleColumns;

/**
 * The deals that Python gives to a study, by one call of a {@code read} method. A list is read whole before any deal is
 * solved, so that a bad one is an error at once, and not after hours of work.
 */
public final class GivenDeals implements Iterable<Deal> {
    private static final Option NUMBERING = Option.of("numbering", Option.Value.TEXT, "NAME", "");
    private static final Option ONLY = Option.of("only", Option.Value.TEXT, "VERDICT", "");

    /** What it takes beside the rules. */
    public static final List<Option> OPTIONS = List.of(Option.ORDER, NUMBERING, ONLY);

    private final Options options;
    private final Numbering numbering;
    private final Optional<Verdict> only;
    private final GameReader reader;
    private final Set<String> notices = new LinkedHashSet<>();
    private final Set<Rules> rules = new LinkedHashSet<>();
    private final List<Deal> listed = new ArrayList<>();
    private final List<List<String>> keptCells = new ArrayList<>();
    private Iterable<Deal> deals = listed;
    private long size;
    private String place = "deals";
    private List<String> header = List.of();
    private List<String> keptColumns = List.of();

    public GivenDeals(Options options) {
        this.options = options;
        numbering = UserError.checking(NUMBERING, () -> options.text(NUMBERING).map(Numbering::named))
                .orElse(Numbering.DEFAULT);
        only = options.text(ONLY).map(GivenDeals::verdict);
        reader = options.reader(this::notice).withNumbering(numbering);
        options.warning().ifPresent(this::notice);
    }

    private void notice(Problem notice) {
        notices.add(new ProblemReply(notice).message());
    }

    private static Verdict verdict(String word) {
        return Arrays.stream(Verdict.values())
                .filter(verdict -> verdict.toString().equals(word.toLowerCase(Locale.ROOT)))
                .findAny()
                .orElseThrow(() -> new UserError(ONLY, " is winnable, unwinnable or unknown, not " + Line.quote(word)));
    }

    /** Takes some seeds, at least one, which are dealt only as they are reached. */
    public void readRange(BigInteger first, BigInteger step, long count) {
        requireVerdicts(false);
        // If both ends are deals, so is every seed between them.
        reader.deal(first.add(step.multiply(BigInteger.valueOf(count - 1))).toString());
        Rules played = reader.deal(first.toString()).rules();
        if (!numbering.isRandom() && count > 1) {
            notices.add("consecutive " + numbering
                    + " seeds give closely related deals, so this range is not a random sample");
        }
        rules.add(played);
        size = count;
        deals = () -> LongStream.range(0, count)
                .mapToObj(i -> Deal.of(new Seed(numbering, first.add(step.multiply(BigInteger.valueOf(i)))), played))
                .iterator();
    }

    /** Takes what {@code batch --deals} does: a list, a CSV or a folder. */
    public void readPath(String path) {
        if (!Files.isDirectory(Inputs.path(path))) {
            read(path, this::readList);
            return;
        }
        requireVerdicts(false);
        keptColumns = List.of("file");
        for (String file : Inputs.dealFiles(path)) {
            add(read(
                    file,
                    bytes -> reader.deal(TextInput.read(bytes, options.limits().memory()))));
            keptCells.add(List.of(file));
        }
    }

    private <T> T read(String file, Inputs.StreamParser<T> parser) {
        place = file;
        try (InputStream bytes = Files.newInputStream(Inputs.path(file))) {
            return parser.parse(bytes);
        } catch (CharConversionException wrong) {
            throw new FormatException(String.valueOf(wrong.getMessage()));
        } catch (IOException failure) {
            throw FileErrors.cannot("read", file, failure);
        }
    }

    private DealList readList(InputStream bytes) throws IOException {
        DealList list = new DealList(bytes, reader, wrong -> {
            throw wrong;
        });
        header = list.columns();
        keptColumns = list.keptColumns();
        only.ifPresent(list::only);
        list.keeping(keptCells::add).forEachRemaining(this::add);
        return list;
    }

    /**
     * Takes a table, whose rows are read as a CSV's are. Its kept columns stay in Python.
     *
     * @param columns the cells of each column that {@link CsvHeader#kept} does not keep, and of the verdicts; any other may have none
     * @return the indexes of the rows that were taken
     */
    public int[] readTable(CsvHeader names, String[][] columns) {
        header = names.names();
        requireVerdicts(header.contains("verdict"));
        RowDeals rowDeals = new RowDeals(reader);
        IntStream.Builder taken = IntStream.builder();
        int rows = columns[header.indexOf("deal")].length;
        for (int index = 0; index < rows; index++) {
            place = "deals[" + index + "]";
            List<String> cells = new ArrayList<>();
            for (String[] column : columns) {
                cells.add(column.length == 0 ? "" : column[index]);
            }
            CsvRow row = names.row(cells, index + 1);
            row.requireClear();
            if (only.isEmpty() || only.get() == row.verdict()) {
                add(rowDeals.read(row));
                taken.add(index);
            }
        }
        return taken.build().toArray();
    }

    private void requireVerdicts(boolean hasThem) {
        if (only.isPresent() && !hasThem) {
            throw new UserError(ONLY, " picks rows of earlier results, and these deals have no verdict column");
        }
    }

    private void add(Deal deal) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        listed.add(deal);
        rules.add(RuleColumns.rulesOf(deal));
        size++;
    }

    /** The file or the row that was read last, which an error is about. */
    public String place() {
        return place;
    }

    public List<String> notices() {
        return List.copyOf(notices);
    }

    public long size() {
        return size;
    }

    public boolean hasChallenge() {
        return rules.stream().anyMatch(Rules::isChallenge);
    }

    /** The names of the columns that a file has given its deals. */
    public List<String> keptColumns() {
        return keptColumns;
    }

    /** The cells of one of those. */
    public String[] keptCells(int column) {
        return keptCells.stream().map(cells -> cells.get(column)).toArray(String[]::new);
    }

    /** Each deal with its rules, as a log of no moves. */
    public String[] logs() {
        List<String> logs = new ArrayList<>();
        forEach(deal -> logs.add(MoveLog.headers(deal)));
        return logs.toArray(String[]::new);
    }

    /** A study with a column for each rule that these deals need, or that their table has. */
    Study withColumns(Study study) {
        Study fitting = study.withRuleColumnsOf(header);
        for (Rules played : rules) {
            fitting = fitting.withColumnsFor(played);
        }
        return fitting;
    }

    @Override
    public Iterator<Deal> iterator() {
        return deals.iterator();
    }
}
