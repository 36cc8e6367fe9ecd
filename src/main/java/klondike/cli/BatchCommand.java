package klondike.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.format.FormatException;
import klondike.solver.Verdict;
import klondike.study.ResultWriter;
import klondike.study.Study;
import klondike.study.files.DealList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "batch",
        description = "Solve many deals, and write one CSV row for each.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  klondike batch --seeds 1..10000 --out results.csv",
            "  klondike batch --seeds 1..20000 --out results.csv --resume",
            "  klondike batch --deals results.csv --only unknown --out retry.csv"
        })
final class BatchCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--seeds", paramLabel = "A..B", description = "Solve these seeds.")
    private @Nullable String seeds;

    @Option(names = "--deals", paramLabel = "FILE", description = "Solve these deals: one a line, or a CSV.")
    private @Nullable String deals;

    @Option(
            names = "--only",
            paramLabel = "VERDICT",
            description = "Of a result file, only the rows with this verdict, such as unknown.")
    private @Nullable Verdict only;

    @Mixin
    private DrawOption draw;

    @Mixin
    private ResultFile out;

    @Option(
            names = "--logs",
            paramLabel = "DIR",
            description = "Keep each win, or each blind game, as a move log in this folder.")
    private @Nullable String logs;

    @Option(names = "--shorten", description = "Shorten each winning line, as solve does. Much slower.")
    private boolean shorten;

    @Option(names = "--difficulty", description = "Rate each deal from 0, easy, to 100.")
    private boolean difficulty;

    @Mixin
    private StudyOptions options;

    private volatile int status = Exit.DONE;

    BatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if ((seeds == null) == (deals == null)) {
            throw new UserError("give either --seeds, such as --seeds 1..10000, or --deals FILE");
        }
        StatusLine line = new StatusLine(
                console, !(out.isStandardOutput() && console.screen().terminal()));
        if (deals != null) {
            return runList(deals, line);
        }
        if (only != null) {
            throw new UserError("--only picks rows of a result file; give that file to --deals");
        }
        SeedRange range = options.range(String.valueOf(seeds), console);
        return run(range.deals(draw.rules()), OptionalDouble.of(range.size().doubleValue()), line);
    }

    private int runList(String file, StatusLine line) {
        out.requireOtherThan(file);
        boolean countable = line.isVisible() && Files.isRegularFile(Inputs.path(file));
        OptionalDouble count =
                countable ? OptionalDouble.of(Inputs.stream(file, console, this::count)) : OptionalDouble.empty();
        return Inputs.stream(
                file,
                console,
                bytes -> run(
                        list(bytes, wrong -> {
                            console.message(Inputs.label(file) + ": " + wrong.getMessage());
                            status = Exit.BAD_INPUT;
                        }),
                        count,
                        line));
    }

    private DealList list(InputStream bytes, Consumer<FormatException> onBadLine) throws IOException {
        DealList list = new DealList(bytes, draw.reader(console).withNumbering(options.numbering()), onBadLine);
        return only == null ? list : list.only(only);
    }

    private long count(InputStream bytes) throws IOException {
        long count = 0;
        for (DealList list = list(bytes, reportedLater -> {}); list.hasNext(); list.next()) {
            count++;
        }
        return count;
    }

    private Study study() {
        Study study = options.study();
        study = shorten ? study.withShortLines() : study;
        study = difficulty ? study.withDifficulty() : study;
        return logs == null ? study : study.withLogs();
    }

    private int run(Iterator<Deal> list, OptionalDouble count, StatusLine line) {
        Study study = study();
        Optional<LogFolder> folder = Optional.ofNullable(logs).map(LogFolder::new);
        Totals totals = new Totals(options.measure());
        ResultFile.Opened file = out.open(console, study.columns(), list, totals::add);
        return CtrlC.during(() -> {
            boolean finished;
            try (CheckedOutput sink = file.sink()) {
                ResultWriter writer = new ResultWriter(sink, study);
                if (!file.hasHeader()) {
                    writer.writeHeader();
                }
                // The log comes first, so that a resumed run never has a row without its log.
                finished = StudyRunner.run(study, list, count, line, totals, row -> {
                    folder.ifPresent(kept -> kept.keep(row));
                    writer.write(row);
                });
            }
            if (!finished) {
                console.message("interrupted" + (out.isResumable() ? "; add --resume to go on" : ""));
            }
            console.err().println(totals);
            return finished ? status : Exit.INTERRUPTED;
        });
    }
}
