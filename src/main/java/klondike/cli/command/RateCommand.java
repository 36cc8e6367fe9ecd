package klondike.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import klondike.cli.io.SettingsFile;
import klondike.cli.io.Stamp;
import klondike.cli.io.StatusLine;
import klondike.cli.io.UserError;
import klondike.cli.option.RulesOptions;
import klondike.cli.option.StudyOptions;
import klondike.cli.print.RateJson;
import klondike.cli.print.StudySummary;
import klondike.deal.SeedRange;
import klondike.format.FormatException;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.report.ComparisonReport;
import klondike.study.report.Report;
import klondike.study.results.RateKind;
import klondike.study.results.ResultSets;
import klondike.study.results.ResultSets.RulesPair;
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
            "  klondike rate --seeds 1..200 --blind --passes 3 --scoring vegas",
            "  klondike rate --from results.csv retry.csv --report rate.html",
            "  klondike rate --from standard.csv three-passes.csv --compare"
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

    @Option(names = "--compare", description = "With --from: give a rate for each set of rules, and compare them.")
    private boolean compare;

    @Mixin
    private RulesOptions.WithScoring rules;

    @Option(names = "--best", description = "Also give the mean cards home and Vegas score of perfect play. Slower.")
    private boolean best;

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
        if (compare && files.isEmpty()) {
            throw new UserError("--compare reads result files; make them with batch, and give them to --from");
        }
        options.check(rules);
        Optional<Path> target = Optional.ofNullable(page).map(this::reportFile);
        Report report = new Report(options.rateKind());
        ObjLongConsumer<Row> toReport = target.isPresent() && !compare ? report::add : (row, index) -> {};
        Consumer<RowCounter> show = counter -> {
            console.println(json ? RateJson.of(counter) : StudySummary.of(counter));
            target.ifPresent(file -> save(file, report.html(counter, source())));
        };
        if (files.isEmpty()) {
            return CtrlC.during(() -> solve(toReport, show));
        }
        ResultSets results = merge(toReport);
        List<RowCounter> rates = results.finish();
        if (compare) {
            List<RulesPair> pairs = results.pairs();
            console.println(json ? RateJson.comparison(rates, pairs) : StudySummary.comparison(rates, pairs));
            target.ifPresent(file -> save(file, ComparisonReport.html(rates, pairs, source())));
        } else {
            show.accept(rates.get(0));
        }
        return ExitStatus.DONE;
    }

    private void save(Path file, String html) {
        Outputs.write(file, html, Stamp.forHtml(command.name()), false, console);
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

    private int solve(ObjLongConsumer<Row> toReport, Consumer<RowCounter> show) {
        SeedRange range = options.range(range(), rules, console);
        RowCounter counter = new RowCounter(options.rateKind(), best);
        boolean finished = StudyRunner.run(
                best ? options.study(rules).withBest() : options.study(rules),
                range.deals(rules.rules()),
                OptionalDouble.of(range.size().doubleValue()),
                new StatusLine(console, true),
                counter,
                row -> toReport.accept(row, counter.tally().deals()));
        if (!finished) {
            console.message("interrupted; this is the tally so far");
        }
        if (counter.tally().deals() > 0) {
            show.accept(counter);
        }
        return finished ? ExitStatus.DONE : ExitStatus.INTERRUPTED;
    }

    private ResultSets merge(ObjLongConsumer<Row> toReport) {
        ResultSets results = new ResultSets(options.rateKind(), best, toReport);
        boolean hasHome = false;
        List<String> csvFiles =
                files.stream().flatMap(name -> Inputs.csvFiles(name).stream()).toList();
        Map<String, OptionalInt> efforts = effortsIfMixed(csvFiles);
        for (String file : csvFiles) {
            hasHome |= Inputs.stream(file, console, bytes -> {
                ResultReader reader = new ResultReader(bytes, rules.fileReader(console, file));
                read(reader, efforts.getOrDefault(file, OptionalInt.empty()), results);
                return reader.columns().contains("home");
            });
        }
        if (results.conditions().isEmpty()) {
            throw new UserError("there are no rows in " + source());
        }
        if (best && !hasHome) {
            throw new UserError("there is no home column in " + source() + "; make one with batch --best");
        }
        return results;
    }

    /** The blind player's effort in each file that has it on record, if those differ and blind games are counted. */
    private Map<String, OptionalInt> effortsIfMixed(List<String> csvFiles) {
        Map<String, OptionalInt> efforts = new HashMap<>();
        if (options.rateKind() == RateKind.BLIND) {
            csvFiles.forEach(
                    file -> SettingsFile.effortOf(file).ifPresent(effort -> efforts.put(file, OptionalInt.of(effort))));
        }
        return Set.copyOf(efforts.values()).size() > 1 ? efforts : Map.of();
    }

    private void read(ResultReader file, OptionalInt effort, ResultSets results) {
        for (Optional<Row> row; (row = file.next()).isPresent(); ) {
            results.add(row.get(), file.line(), effort);
            options.check(rules, row.get(), file.line());
            if (!compare && results.isMixed()) {
                throw new FormatException(
                        file.line(),
                        "this row is of " + results.conditions().get(1) + " and earlier ones of "
                                + results.conditions().get(0) + "; give --compare for a rate under each set of rules");
            }
        }
    }
}
