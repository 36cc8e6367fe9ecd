package klondike.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.Callable;
import klondike.deal.Deal;
import klondike.study.DealList;
import klondike.study.ResultWriter;
import klondike.study.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "batch",
        description = "Solve many deals, and write one CSV row for each.",
        sortOptions = false,
        footer = {"", "Examples:", "  klondike batch --seeds 1..10000 --out results.csv"})
final class BatchCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--seeds", paramLabel = "A..B", description = "Solve these seeds.")
    private @Nullable String seeds;

    @Option(names = "--deals", paramLabel = "FILE", description = "Solve these deals: one a line, or a CSV.")
    private @Nullable String deals;

    @Mixin
    private DrawOption draw;

    @Option(names = "--out", paramLabel = "FILE", description = "Write here, and not to standard output.")
    private @Nullable Path out;

    @Mixin
    private StudyOptions options;

    private volatile int status = Exit.DONE;

    BatchCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (seeds != null && deals == null) {
            run(options.range(seeds).deals(draw.rules()));
        } else if (deals != null && seeds == null) {
            runList(deals);
        } else {
            throw new UserError("give either --seeds, such as --seeds 1..10000, or --deals FILE");
        }
        return status;
    }

    private void runList(String file) throws InterruptedException {
        try (InputStream bytes = Inputs.open(file, console)) {
            run(new DealList(bytes, draw.reader(), wrong -> {
                console.message(Inputs.label(file) + ": " + wrong.getMessage());
                status = Exit.BAD_INPUT;
            }));
        } catch (IOException failure) {
            throw UserError.cannot("read", Inputs.label(file), failure);
        }
    }

    private void run(Iterator<Deal> list) throws InterruptedException {
        Study study = options.study();
        try (Sink sink = out == null ? console.sink() : open(out)) {
            console.err().println(TallyText.of(study.run(list, new ResultWriter(sink)::write)));
        }
    }

    private static Sink open(Path file) {
        try {
            return new Sink(Files.newOutputStream(file), file);
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }
}
