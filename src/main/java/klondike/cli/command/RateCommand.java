package klondike.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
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
import klondike.cli.option.StudyOptions;
import klondike.cli.print.RateJson;
import klondike.deal.SeedRange;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.service.options.Option;
import klondike.service.options.StudyPlan;
import klondike.service.options.UserError;
import klondike.service.replies.StudySummary;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.report.ComparisonReport;
import klondike.study.report.Report;
import klondike.study.results.ResultSets;
import klondike.study.results.ResultSets.RulesPair;
import klondike.study.results.RowCounter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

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
public final class RateCommand extends ServiceCommand {

    @CommandLine.Option(names = "--seeds", paramLabel = "A..B", description = "Solve these seeds. Default: 1..10000.")
    private @Nullable String seeds;

    @CommandLine.Option(
            names = "--from",
            paramLabel = "FILE",
            arity = "1..*",
            description = "Solve nothing, and merge these result files, or folders of them.")
    private List<String> files = new ArrayList<>();

    @CommandLine.Option(
            names = "--compare",
            description = "With --from: give a rate for each set of rules, and compare them.")
    private boolean compare;

    @CommandLine.Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page with charts.")
    private @Nullable String page;

    @Mixin
    private StudyOptions shared;

    public RateCommand(Console console) {
        super(
                console,
                Option.withRulesAndLimits(
                        Option.SCORING,
                        Option.BEST.describedAs(
                                "Also give the mean cards home and Vegas score of perfect play. Slower."),
                        StudyPlan.BLIND,
                        StudyPlan.UNSEEN_STOCK,
                        Option.EFFORT,
                        Option.JSON));
    }

    @Override
    int run() {
        if (seeds != null && !files.isEmpty()) {
            throw new UserError("give --seeds or --from, not both");
        }
        if (options.has(Option.EFFORT) && !files.isEmpty()) {
            throw new UserError("--from reads games that have been played, so --effort does not apply");
        }
        if (compare && files.isEmpty()) {
            throw new UserError("--compare reads result files; make them with batch, and give them to --from");
        }
        if (!files.isEmpty() && isOfLogs(Inputs.csvFiles(files.get(0)))) {
            options = options.with(StudyPlan.BLIND);
        }
        StudyPlan plan = new StudyPlan(options);
        Optional<Path> target = Optional.ofNullable(page).map(this::reportFile);
        Report report = new Report(plan.rateKind());
        ObjLongConsumer<Row> toReport = target.isPresent() && !compare ? report::add : (row, index) -> {};
        Consumer<RowCounter> show = counter -> {
            console.println(options.has(Option.JSON) ? RateJson.of(counter) : StudySummary.of(counter));
            target.ifPresent(file -> save(file, report.html(counter, source())));
        };
        if (files.isEmpty()) {
            return CtrlC.during(() -> solve(plan, toReport, show));
        }
        ResultSets results = merge(plan, toReport);
        List<RowCounter> rates = results.finish();
        if (compare) {
            List<RulesPair> pairs = results.pairs();
            console.println(
                    options.has(Option.JSON)
                            ? RateJson.comparison(rates, pairs)
                            : StudySummary.comparison(rates, pairs));
            target.ifPresent(file -> save(file, ComparisonReport.html(rates, pairs, source())));
        } else {
            show.accept(rates.get(0));
        }
        return ExitStatus.DONE;
    }

    /** Logs have results and no verdicts, so their rate is of games won. A pipe cannot be looked into first. */
    private boolean isOfLogs(List<String> csvFiles) {
        return csvFiles.stream()
                .limit(1)
                .filter(name -> Files.isRegularFile(Inputs.path(name)))
                .anyMatch(name ->
                        Inputs.stream(name, console, bytes -> new ResultReader(bytes, new GameReader()).isOfLogs()));
    }

    private void save(Path file, String html) {
        Outputs.write(file, out -> out.append(html), Stamp.forHtml("rate"), false, console);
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

    private int solve(StudyPlan plan, ObjLongConsumer<Row> toReport, Consumer<RowCounter> show) {
        SeedRange range = shared.range(range(), reader(), console);
        RowCounter counter = plan.counter();
        boolean finished = StudyRunner.run(
                shared.study(plan),
                range.deals(options.rules()),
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

    private ResultSets merge(StudyPlan plan, ObjLongConsumer<Row> toReport) {
        ResultSets results = new ResultSets(plan.rateKind(), options.has(Option.BEST), toReport);
        boolean hasHome = false;
        List<String> csvFiles =
                files.stream().flatMap(name -> Inputs.csvFiles(name).stream()).toList();
        Map<String, OptionalInt> efforts = effortsIfMixed(csvFiles);
        for (String file : csvFiles) {
            hasHome |= Inputs.stream(file, console, bytes -> {
                ResultReader reader = new ResultReader(bytes, fileReader(file));
                if (reader.isOfLogs() && !options.has(StudyPlan.BLIND)) {
                    throw new FormatException(
                            "these are replayed games, which have no verdicts; add --blind for the share that was won");
                }
                reader.useOnly(results.columnsUsed(page != null));
                results.addAll(reader, efforts.getOrDefault(file, OptionalInt.empty()), (row, line) -> {
                    plan.check(row, line);
                    requireOneSet(results, line);
                });
                return reader.columns().contains("home");
            });
        }
        if (results.conditions().isEmpty()) {
            throw new UserError("there are no rows in " + source());
        }
        if (options.has(Option.BEST) && !hasHome) {
            throw new UserError("there is no home column in " + source() + "; make one with batch --best");
        }
        return results;
    }

    /** The blind player's effort in each file that has it on record, if those differ and blind games are counted. */
    private Map<String, OptionalInt> effortsIfMixed(List<String> csvFiles) {
        Map<String, OptionalInt> efforts = new HashMap<>();
        if (options.has(StudyPlan.BLIND)) {
            csvFiles.forEach(
                    file -> SettingsFile.effortOf(file).ifPresent(effort -> efforts.put(file, OptionalInt.of(effort))));
        }
        return Set.copyOf(efforts.values()).size() > 1 ? efforts : Map.of();
    }

    private void requireOneSet(ResultSets results, int line) {
        if (!compare && results.isMixed()) {
            throw new FormatException(
                    line,
                    "this row is of " + results.conditions().get(1) + " and earlier ones of "
                            + results.conditions().get(0) + "; give --compare for a rate under each set of rules");
        }
    }
}
