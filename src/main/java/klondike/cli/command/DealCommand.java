package klondike.cli.command;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.WinnableDeals;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.StatusLine;
import klondike.cli.io.UserError;
import klondike.cli.option.DifficultyRange;
import klondike.cli.option.LimitOptions;
import klondike.cli.option.RulesOptions;
import klondike.deal.Deal;
import klondike.deal.Seed;
import klondike.deal.SeedRange;
import klondike.format.DealFormat;
import klondike.solver.Solver;
import klondike.spelling.Rule;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "deal",
        description = "Print or convert a deal, or list winnable seeds from it on.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  klondike deal 42",
            "  klondike deal pysol:24 --format json",
            "  klondike deal 1 --winnable 100 --draw 1",
            "  klondike deal 1 --winnable 10 --difficulty 0..50"
        })
public final class DealCommand implements Callable<Integer> {
    private final Console console;
    private long found;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private RulesOptions rules;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}. Default: board, or with --winnable the seeds.")
    private @Nullable DealFormat format;

    @Option(names = "--winnable", paramLabel = "N", description = "List the first N winnable seeds, from DEAL on.")
    private @Nullable Long winnable;

    @Option(
            names = "--difficulty",
            paramLabel = "LOW..HIGH",
            description = "With --winnable: only deals so rated, within 0..100.")
    private @Nullable String difficulty;

    @Mixin
    private LimitOptions limits;

    public DealCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (difficulty != null && winnable == null) {
            throw new UserError("--difficulty filters a list; add --winnable N");
        }
        Deal deal = Inputs.deal(source, console, rules.reader(console)::deal);
        if (winnable != null) {
            return listWinnable(deal, winnable);
        }
        if (format == null || format == DealFormat.BOARD) {
            console.show(DealFormat.BOARD.write(deal.position()));
        } else {
            console.println(format.write(deal.position()));
        }
        warnOfLostRules(deal.rules());
        return ExitStatus.DONE;
    }

    /** No format holds the rules. A game under way may have fewer passes left than the user would think to give. */
    private void warnOfLostRules(Rules played) {
        List<Rule> stated = Rule.stated(played.withScoring(Scoring.STANDARD));
        if (stated.size() > 1) {
            console.message("this holds the cards but not the rules; for the same game, give "
                    + stated.stream().map(rule -> rule.flag(played)).collect(Collectors.joining(" ")));
        }
    }

    private int listWinnable(Deal start, long count) {
        if (count < 1) {
            throw new UserError("--winnable takes a count of 1 or more, not " + count);
        }
        Seed first = start.seed().orElseThrow(() -> new UserError("--winnable counts on from a seed, such as 1"));
        StatusLine status = new StatusLine(console, true);
        Iterator<Deal> seeds = SeedRange.from(first).deals(start.rules());
        WinnableDeals finder = finder(new Iterator<>() {
            private long tried;

            @Override
            public boolean hasNext() {
                return seeds.hasNext();
            }

            @Override
            public Deal next() {
                status.update(() -> "found " + Words.number(found) + " of " + Words.number(count) + " after "
                        + Words.count(tried, "deal") + "; Ctrl-C stops");
                tried++;
                return seeds.next();
            }
        });
        if (!first.numbering().isRandom()) {
            console.message("warning: consecutive " + first.numbering()
                    + " seeds give closely related deals, so a long run of them may all be skipped");
        }
        return CtrlC.during(() -> {
            try (status) {
                for (Optional<Deal> next; found < count && (next = finder.next()).isPresent(); found++) {
                    status.close();
                    print(next.get());
                }
            }
            boolean interrupted = Thread.interrupted();
            if (interrupted) {
                console.message("interrupted");
            }
            console.err()
                    .println(Words.count(found, "winnable deal") + " at " + start.rules() + "; " + skipped(finder)
                            + (found < count && !interrupted ? "; the numbering has no more seeds" : ""));
            return interrupted ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
        });
    }

    private void print(Deal deal) {
        String text = format == null ? deal.name() : format.write(deal.position());
        console.checkedOut().print(text + (text.contains("\n") ? "\n\n" : "\n"));
    }

    private String skipped(WinnableDeals finder) {
        return "skipped "
                + (difficulty == null ? "" : Words.number(finder.otherDifficulty()) + " of another difficulty, ")
                + Words.number(finder.unwinnable()) + " unwinnable and " + Words.number(finder.undecided())
                + " undecided"
                + (finder.undecided() > 0 ? "; raise --max-nodes or --timeout to decide those" : "");
    }

    private WinnableDeals finder(Iterator<Deal> deals) {
        DifficultyRange range = DifficultyRange.parse(difficulty == null ? "0..100" : difficulty);
        return new WinnableDeals(deals, new Solver(limits.limits()), range.easiest(), range.hardest());
    }
}
