package klondike.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjLongConsumer;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import klondike.cli.io.Stamp;
import klondike.cli.io.StatusLine;
import klondike.cli.io.UserError;
import klondike.cli.option.RulesOptions;
import klondike.cli.option.StudyOptions;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.StudySummary;
import klondike.deal.SeedRange;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.report.Report;
import klondike.study.results.ResultMerger;
import klondike.study.results.RowCounter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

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
public final class RateCommand implements Callable<Integer> {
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
    private RulesOptions rules;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page with charts.")
    private @Nullable String page;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private StudyOptions options;

    @Spec
    private CommandSpec command;

    public RateCommand(Console console) {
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
        RowCounter counter = new RowCounter(options.rateKind());
        Report report = new Report(options.rateKind());
        ObjLongConsumer<Row> toReport = target.isPresent() ? report::add : (row, index) -> {};
        IntUnaryOperator finish = status -> {
            if (counter.tally().deals() > 0) {
                console.println(
                        json
                                ? JsonAnswers.rate(counter)
                                : StudySummary.of(counter.rules(), counter.kind(), counter.tally()));
                target.ifPresent(file -> Outputs.write(
                        file,
                        report.html(source(), command.root().version()[0]),
                        Stamp.forHtml(command.name()),
                        false,
                        console));
            }
            return status;
        };
        return files.isEmpty()
                ? CtrlC.during(() -> finish.applyAsInt(solve(counter, toReport)))
                : finish.applyAsInt(merge(counter, toReport));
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

    private int solve(RowCounter counter, ObjLongConsumer<Row> toReport) {
        SeedRange range = options.range(range(), console);
        boolean finished = StudyRunner.run(
                options.study(),
                range.deals(rules.rules()),
                OptionalDouble.of(range.size().doubleValue()),
                new StatusLine(console, true),
                counter,
                row -> toReport.accept(row, counter.tally().deals()));
        if (!finished) {
            console.message("interrupted; this is the tally so far");
        }
        return finished ? ExitStatus.DONE : ExitStatus.INTERRUPTED;
    }

    private int merge(RowCounter counter, ObjLongConsumer<Row> toReport) {
        ResultMerger merger = new ResultMerger(options.rateKind(), (row, index) -> {
            counter.add(row);
            toReport.accept(row, index);
        });
        for (String file :
                files.stream().flatMap(name -> Inputs.csvFiles(name).stream()).toList()) {
            Inputs.stream(file, console, bytes -> {
                merger.read(new ResultReader(bytes, rules.reader(console)));
                return merger;
            });
        }
        merger.finish();
        if (counter.tally().deals() == 0) {
            throw new UserError("there are no rows in " + source());
        }
        return ExitStatus.DONE;
    }
}
