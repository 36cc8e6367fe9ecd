package klondike.cli.command;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import klondike.Move;
import klondike.Position;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.UserError;
import klondike.cli.option.LimitOptions;
import klondike.cli.option.LogOption;
import klondike.cli.option.RulesOptions;
import klondike.cli.option.WatchOptions;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.StopWords;
import klondike.deal.Deal;
import klondike.format.MoveLog;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.wording.MoveCounts;
import klondike.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Show a deal, its verdict, and a numbered solution.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  klondike solve 42",
            "  klondike solve 42 --draw 1 --log 42.log",
            "  klondike solve 42 --shortest --timeout 60s"
        })
public final class SolveCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private RulesOptions.WithScoring rules;

    @Mixin
    private LogOption log;

    @Option(names = "--quick", description = "Give the first line found, without shortening it.")
    private boolean quick;

    @Option(names = "--shortest", description = "Search for the fewest moves. Ctrl-C prints the best line so far.")
    private boolean shortest;

    @Option(names = "--boards", description = "Show the board after every move.")
    private boolean boards;

    @Mixin
    private WatchOptions watch;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private LimitOptions limits;

    public SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (json && log.takesStandardOutput()) {
            throw new UserError("--json and --log - cannot share standard output; give --log a file");
        }
        if (quick && shortest) {
            throw new UserError("give --quick or --shortest, not both");
        }
        log.checkWritable();
        Deal deal = Inputs.deal(source, console, limits.limits().memory(), rules.reader(console)::deal);
        Solver solver = new Solver(limits.limits());
        watch.check(console);
        if (shortest) {
            return CtrlC.during(() -> report(deal, searchShortest(solver, deal.position())));
        }
        return report(deal, quick ? solver.solve(deal.position()) : solver.solveShort(deal.position()));
    }

    private Result searchShortest(Solver solver, Position position) {
        Set<String> shown = new HashSet<>();
        Result result = solver.solveShortest(position, best -> {
            String bounds = "best " + Words.count(best.moves().size(), "move") + ", lower bound " + best.lowerBound();
            if (shown.add(bounds)) {
                console.err().println(bounds);
            }
        });
        // Clear the interrupt from Ctrl-C. It has stopped the search, and would otherwise also stop the writing of the
        // log.
        Thread.interrupted();
        return result;
    }

    private int report(Deal deal, Result result) {
        List<Move> moves = result instanceof Result.Winnable win ? win.moves() : List.of();
        boolean won = result instanceof Result.Winnable;
        log.write(won ? MoveLog.write(deal, moves) : MoveLog.headers(deal) + "# " + verdict(result) + "\n", console);
        if (json) {
            console.println(JsonAnswers.solution(deal, result, !quick));
        } else if (!log.takesStandardOutput()) {
            console.show(MovePrinter.heading(deal));
            console.println("Verdict: " + verdict(result) + (moves.isEmpty() ? "" : "\n"));
            MovePrinter.print(deal.position(), moves, boards, console);
        }
        if (won) {
            watch.show(deal, moves, console);
        }
        if (result instanceof Result.Winnable win) {
            win.stop().ifPresent(stop -> console.message("a shorter line may exist: " + StopWords.explain(stop)));
        }
        if (result instanceof Result.Unknown unknown) {
            console.message(StopWords.explain(unknown.stop()));
            return ExitStatus.UNDECIDED;
        }
        return ExitStatus.DONE;
    }

    private String verdict(Result result) {
        if (result instanceof Result.Winnable win) {
            String proof = win.isShortest()
                    ? ", the shortest possible"
                    : shortest ? "; no line has fewer than " + win.lowerBound() : "";
            return "winnable in " + MoveCounts.of(win.moves()) + proof;
        }
        String effort = Words.count(result.nodes(), "node");
        return result instanceof Result.Unwinnable ? "unwinnable, proved in " + effort : "unknown after " + effort;
    }
}
