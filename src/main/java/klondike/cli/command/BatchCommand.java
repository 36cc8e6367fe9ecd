package klondike.cli.command;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import klondike.cli.io.CheckedOutput;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.FileErrors;
import klondike.cli.io.Inputs;
import klondike.cli.io.OutputFolder;
import klondike.cli.io.StatusLine;
import klondike.cli.io.StudySettings;
import klondike.cli.option.ResultFileOptions;
import klondike.cli.option.StudyOptions;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.flags.FlagWords;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.TextInput;
import klondike.service.options.Option;
import klondike.service.options.StudyPlan;
import klondike.service.options.UserError;
import klondike.service.replies.StudySummary;
import klondike.solver.Verdict;
import klondike.study.ResultWriter;
import klondike.study.Row;
import klondike.study.Study;
import klondike.study.csv.DealList;
import klondike.study.results.RowCounter;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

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
public final class BatchCommand extends ServiceCommand {

    @CommandLine.Option(names = "--seeds", paramLabel = "A..B", description = "Solve these seeds.")
    private @Nullable String seeds;

    @CommandLine.Option(
            names = "--deals",
            paramLabel = "FILE",
            description =
                    "Solve these deals: one a line, a CSV, whose own columns are kept, or a folder with one in each file.")
    private @Nullable String deals;

    @CommandLine.Option(
            names = "--only",
            paramLabel = "VERDICT",
            description = "Of a result file, only the rows with this verdict, such as unknown.")
    private @Nullable Verdict only;

    @Mixin
    private ResultFileOptions out;

    @CommandLine.Option(
            names = "--logs",
            paramLabel = "DIR",
            description = "Keep each win, best line or blind game as a move log in this folder.")
    private @Nullable String logs;

    @CommandLine.Option(
            names = "--proofs",
            paramLabel = "DIR",
            description = "Like --verify, and keep each proof in this folder.")
    private @Nullable String proofs;

    @Mixin
    private StudyOptions shared;

    /** A worker thread sets this when it meets a bad line in the list of deals. */
    private volatile int status = ExitStatus.DONE;

    /** The file's name or the kept cells of each deal that has been read and has no row yet, in order. Workers add to it. */
    private final Queue<List<String>> textsLeft = new ConcurrentLinkedQueue<>();

    public BatchCommand(Console console) {
        super(
                console,
                Stream.concat(StudyPlan.OPTIONS.stream(), Stream.of(Option.ORDER))
                        .toList());
    }

    @Override
    int run() {
        if ((seeds == null) == (deals == null)) {
            throw new UserError("give either --seeds, such as --seeds 1..10000, or --deals FILE");
        }
        StudyPlan plan = new StudyPlan(options);
        // Rows that scroll past on the terminal would break up a progress bar, so there is none then.
        StatusLine line = new StatusLine(
                console, !(out.isStandardOutput() && console.terminal().outputIsTerminal()));
        boolean isFolder = deals != null && !deals.equals(Inputs.STANDARD) && Files.isDirectory(Inputs.path(deals));
        if (only != null && (deals == null || isFolder)) {
            throw new UserError("--only picks rows of a result file; give that file to --deals");
        }
        if (deals != null) {
            try (ListMessages messages = new ListMessages(console)) {
                return isFolder ? runFolder(plan, deals, line, messages) : runList(plan, deals, line, messages);
            }
        }
        SeedRange range = shared.range(String.valueOf(seeds), reader(), console);
        OptionalDouble count = OptionalDouble.of(range.size().doubleValue());
        return run(plan, study(plan), range.deals(options.rules()), count, line);
    }

    /** Any of the files may state rules that need a column, so all are read before the header is written. */
    private int runFolder(StudyPlan plan, String folder, StatusLine line, ListMessages messages) {
        List<String> files = Inputs.dealFiles(folder).stream()
                .filter(file -> !out.resumes(file))
                .toList();
        if (files.isEmpty()) {
            throw new UserError(folder + ": this folder has no file to read a deal from");
        }
        files.forEach(out::requireOtherThan);
        Study study = study(plan).withTextColumns(List.of("file"));
        List<Deal> list = new ArrayList<>();
        for (String file : files) {
            Optional<Deal> deal = read(file, messages);
            if (deal.isPresent()) {
                list.add(deal.get());
                textsLeft.add(List.of(file));
                study = study.withColumnsFor(deal.get().rules());
            } else {
                status = ExitStatus.BAD_INPUT;
            }
        }
        return run(plan, study, list.iterator(), OptionalDouble.of(list.size()), line);
    }

    /** Reads one file of a folder, or says why it holds no deal. */
    private Optional<Deal> read(String file, ListMessages messages) {
        GameReader reader = options.reader(notice -> messages.say(file, FlagWords.of(notice)))
                .withNumbering(shared.numbering());
        try (InputStream bytes = Files.newInputStream(Inputs.path(file))) {
            return Optional.of(
                    reader.deal(TextInput.read(bytes, options.limits().memory())));
        } catch (FormatException wrong) {
            messages.say(file, wrong);
        } catch (CharConversionException wrong) {
            messages.say(file, String.valueOf(wrong.getMessage()));
        } catch (IOException failure) {
            console.message(
                    String.valueOf(FileErrors.cannot("read", file, failure).getMessage()));
        }
        return Optional.empty();
    }

    private int runList(StudyPlan plan, String file, StatusLine line, ListMessages messages) {
        out.requireOtherThan(file);
        boolean countable = line.isVisible() && !file.equals(Inputs.STANDARD) && Files.isRegularFile(Inputs.path(file));
        OptionalDouble count =
                countable ? OptionalDouble.of(Inputs.stream(file, console, this::count)) : OptionalDouble.empty();
        return Inputs.stream(file, console, bytes -> {
            DealList list = list(new InterruptibleInput(bytes), wrong -> {
                messages.say(Inputs.label(file), wrong);
                status = ExitStatus.BAD_INPUT;
            });
            Study study = study(plan).withRuleColumnsOf(list.columns());
            if (!list.keptColumns().isEmpty() && out.resumesWithJust(study.columns())) {
                console.message(
                        "warning: the results were begun without the list's own columns, and go on without them");
            } else {
                study = study.withTextColumns(list.keptColumns());
                list.keeping(textsLeft::add)
                        .noticeOfKept()
                        .ifPresent(text -> console.message(Inputs.label(file) + ": " + text));
            }
            return run(plan, study, list.forResultColumns(study.columns()), count, line);
        });
    }

    private DealList list(InputStream bytes, Consumer<FormatException> onBadLine) throws IOException {
        DealList list =
                new DealList(bytes, fileReader(String.valueOf(deals)).withNumbering(shared.numbering()), onBadLine);
        return only == null ? list : list.only(only);
    }

    private long count(InputStream bytes) throws IOException {
        long count = 0;
        for (DealList list = list(bytes, reportedLater -> {}); list.hasNext(); list.next()) {
            count++;
        }
        return count;
    }

    private Study study(StudyPlan plan) {
        Study study = shared.study(plan);
        Study logged = logs == null ? study : study.withLogs();
        return proofs == null ? logged : logged.withVerification();
    }

    private Optional<OutputFolder> folder(@Nullable String name) {
        return Optional.ofNullable(name).map(given -> new OutputFolder(given, console));
    }

    private int run(StudyPlan plan, Study study, Iterator<Deal> list, OptionalDouble count, StatusLine line) {
        Optional<OutputFolder> logFolder = Optional.empty();
        Optional<OutputFolder> proofFolder = Optional.empty();
        RowCounter counter = plan.counter();
        List<Deal> unsaved = new ArrayList<>();
        ResultFileOptions.OpenResultFile file;
        try {
            logFolder = folder(logs);
            proofFolder = folder(proofs);
            StudySettings settings = new StudySettings(
                    options.has(StudyPlan.BLIND)
                            ? OptionalInt.of(options.player().effort())
                            : OptionalInt.empty(),
                    options.has(StudyPlan.SHORTEN),
                    logFolder.map(OutputFolder::path),
                    proofFolder.map(OutputFolder::path));
            file = out.open(console, study.columns(), settings, list, keeper(logFolder, proofFolder, counter, unsaved));
        } catch (RuntimeException refused) {
            proofFolder.ifPresent(OutputFolder::removeIfNew);
            logFolder.ifPresent(OutputFolder::removeIfNew);
            throw refused;
        }
        Study saving =
                proofFolder.map(folder -> study.withProofs(folder::saveProof)).orElse(study);
        Consumer<Row> saveLog = logFolder.isPresent() ? logFolder.get()::saveLog : row -> {};
        return CtrlC.during(() -> {
            boolean finished;
            try (CheckedOutput stream = file.stream()) {
                ResultWriter writer = new ResultWriter(stream, study);
                if (!file.hasHeader()) {
                    writer.writeHeader();
                }
                if (!unsaved.isEmpty()) {
                    console.message("the log or proof of " + Words.count(unsaved.size(), "earlier row")
                            + " is missing, and is made again");
                }
                // The proof and the log come first, so that a resumed run never has a row without them.
                finished = (unsaved.isEmpty()
                                || StudyRunner.run(saving, unsaved.iterator(), count, line, counter, saveLog))
                        && StudyRunner.run(saving, list, count, line, counter, row -> {
                            saveLog.accept(row);
                            writer.write(row, textsLeft.isEmpty() ? List.of() : textsLeft.remove());
                            file.settings().ifPresent(settings -> settings.noteAndSave(row));
                        });
            }
            if (!finished) {
                console.message("interrupted" + (out.isResumable() ? "; add --resume to go on" : ""));
            }
            console.err().println(StudySummary.ofBatch(counter));
            if (options.has(StudyPlan.VERIFY) || proofs != null) {
                console.err().println(StudySummary.proofs(counter.verdicts().unwinnable(), counter.proofs()));
            }
            return finished ? status : ExitStatus.INTERRUPTED;
        });
    }

    /** Counts the rows that a resumed file already has. A row whose log or proof is gone counts once that is made again. */
    private BiConsumer<Row, Deal> keeper(
            Optional<OutputFolder> logFolder,
            Optional<OutputFolder> proofFolder,
            RowCounter counter,
            List<Deal> unsaved) {
        return (row, deal) -> {
            textsLeft.poll();
            boolean hasLog =
                    row.verdict() == Verdict.WINNABLE || row.blindWon().isPresent() || options.has(Option.BEST);
            if (hasLog && logFolder.isPresent() && logFolder.get().lacksLog(row)
                    || row.patterns().isPresent()
                            && proofFolder.isPresent()
                            && proofFolder.get().lacksProof(row)) {
                unsaved.add(deal);
            } else {
                counter.add(row);
            }
        };
    }
}
