package klondike.python;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import klondike.cli.io.Console;
import klondike.cli.io.OutputFolder;
import klondike.cli.option.StudyOptions;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.StudyPlan;
import klondike.service.options.UserError;
import klondike.study.ResultWriter;
import klondike.study.Study;

/** Runs {@code batch}'s study for Python, which reads the result file. */
public final class StudyRun {
    private static final Option THREADS = Option.of("threads", Option.Value.NUMBER, "N", "");
    private static final Option LOGS = Option.of("logs", Option.Value.TEXT, "DIR", "");
    private static final Option PROOFS = Option.of("proofs", Option.Value.TEXT, "DIR", "");

    public static final List<Option> OPTIONS = Stream.of(
                    StudyPlan.OPTIONS, GivenDeals.OPTIONS, List.of(THREADS, LOGS, PROOFS))
            .flatMap(List::stream)
            .toList();

    private final Options options;
    private final Study planned;
    private final AtomicLong done = new AtomicLong();

    /** Checks the options. */
    public StudyRun(Options options) {
        this.options = options;
        long asked = options.has(THREADS)
                ? options.wholeNumber(THREADS)
                : Runtime.getRuntime().availableProcessors();
        int threads = (int) Math.max(Integer.MIN_VALUE, Math.min(asked, Integer.MAX_VALUE));
        Study study = UserError.checking(THREADS, () -> new Study().withThreads(threads));
        planned = new StudyPlan(options)
                .applyTo(study.withThreads(StudyOptions.threadsThatFit(threads, options.limits())));
    }

    /** Writes the rows of these deals to a file, without their kept columns. */
    public void write(GivenDeals deals, String file) throws IOException, InterruptedException {
        Optional<OutputFolder> logs = folder(LOGS);
        Study plain = deals.withColumns(logs.isPresent() ? planned.withLogs() : planned);
        Study study = folder(PROOFS)
                .map(proofs -> plain.withProofs(proofs::saveProof))
                .orElse(plain);
        try (OutputStream out = new FileOutputStream(file)) {
            ResultWriter writer = new ResultWriter(out, study);
            writer.writeHeader();
            study.run(deals.iterator(), row -> {
                logs.ifPresent(folder -> folder.saveLog(row));
                writer.write(row);
                done.incrementAndGet();
            });
        }
    }

    private Optional<OutputFolder> folder(Option option) {
        return options.text(option).map(name -> new OutputFolder(name, Console.system()));
    }

    /** How many rows have been written. Any thread may ask. */
    public long done() {
        return done.get();
    }
}
