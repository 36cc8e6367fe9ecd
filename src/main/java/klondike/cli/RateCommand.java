package klondike.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjLongConsumer;
import klondike.deal.SeedRange;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.files.Merge;
import klondike.study.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rate",
        description = "Estimate the win rate, with its 95%% interval.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  klondike rate",
            "  klondike rate --seeds 1..100000 --draw 1",
            "  klondike rate --seeds 1..200 --blind",
            "  klondike rate --from results.csv retry.csv --report rate.html"
        })
final class RateCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--seeds", paramLabel = "A..B", description = "Solve these seeds. Default: 1..10000.")
    private @Nullable String seeds;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            arity = "1..*",
            description = "Solve nothing, and merge these result files, or folders of them.")
    private List<String> files = new ArrayList<>();

    @Mixin
    private DrawOption draw;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page with charts.")
    private @Nullable String page;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private StudyOptions options;

    RateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (seeds != null && !files.isEmpty()) {
            throw new UserError("give --seeds or --from, not both");
        }
        if (options.hasEffort() && !files.isEmpty()) {
            throw new UserError("--from reads games that have been played, so --effort does not apply");
        }
        Optional<Path> target = Optional.ofNullable(page).map(this::reportFile);
        Totals totals = new Totals(options.measure());
        Report report = new Report(options.measure());
        ObjLongConsumer<Row> sink = target.isPresent() ? report::add : (row, place) -> {};
        IntUnaryOperator finish = status -> {
            if (totals.tally().deals() > 0) {
                console.println(json ? totals.json().toString() : "Draw " + totals.draw() + ", " + totals);
                target.ifPresent(file -> Outputs.write(file, report.html(source())));
            }
            return status;
        };
        return files.isEmpty()
                ? CtrlC.during(() -> finish.applyAsInt(solve(totals, sink)))
                : finish.applyAsInt(merge(totals, sink));
    }

    private Path reportFile(String name) {
        if (files.stream().anyMatch(file -> Inputs.isSameFile(file, name))) {
            throw new UserError("--report would overwrite " + name + ", which is being read");
        }
        Outputs.checkWritable(Inputs.path(name));
        return Inputs.path(name);
    }

    private String range() {
        return seeds == null ? "1..10000" : seeds;
    }

    private String source() {
        return files.isEmpty() ? "seeds " + range() : String.join(", ", files);
    }

    private int solve(Totals totals, ObjLongConsumer<Row> sink) {
        SeedRange range = options.range(range(), console);
        boolean finished = StudyRunner.run(
                options.study(),
                range.deals(draw.rules()),
                OptionalDouble.of(range.size().doubleValue()),
                new StatusLine(console, true),
                totals,
                row -> sink.accept(row, totals.tally().deals()));
        if (!finished) {
            console.message("interrupted; this is the tally so far");
        }
        return finished ? Exit.DONE : Exit.INTERRUPTED;
    }

    private int merge(Totals totals, ObjLongConsumer<Row> sink) {
        Merge merge = new Merge(options.measure(), (row, place) -> {
            totals.add(row);
            sink.accept(row, place);
        });
        for (String file :
                files.stream().flatMap(name -> Inputs.csvFiles(name).stream()).toList()) {
            Inputs.stream(file, console, bytes -> {
                merge.read(new ResultReader(bytes, draw.reader(console)));
                return merge;
            });
        }
        merge.finish();
        if (totals.tally().deals() == 0) {
            throw new UserError("there are no rows in " + source());
        }
        return Exit.DONE;
    }
}
