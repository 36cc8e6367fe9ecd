package klondike.cli.command;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import klondike.Move;
import klondike.Scoring;
import klondike.advice.Loss;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.UserError;
import klondike.cli.option.LimitOptions;
import klondike.cli.option.LogOption;
import klondike.cli.option.ProofOption;
import klondike.cli.option.RulesOptions;
import klondike.cli.option.WatchOptions;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.JsonObject;
import klondike.cli.print.LossPrinter;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.Solution;
import klondike.cli.print.StopWords;
import klondike.cli.serve.Request;
import klondike.cli.serve.Servable;
import klondike.cli.serve.SolverCache;
import klondike.deal.Deal;
import klondike.format.MoveLog;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Inquiry;
import klondike.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Show a deal, its verdict, and a numbered solution or why it is lost.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  klondike solve 42",
            "  klondike solve 42 --draw 1 --log 42.log",
            "  klondike solve 42 --shortest --timeout 60s",
            "  klondike solve 42 --passes 3 --scoring vegas --best"
        })
public final class SolveCommand implements Callable<Integer>, Servable {
    private final Console console;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private RulesOptions.WithScoring rules = new RulesOptions.WithScoring();

    @Mixin
    private LogOption log = new LogOption();

    @Mixin
    private ProofOption proof = new ProofOption();

    @Option(
            names = "--quick",
            description = "Give the first line found, without shortening it, and do not explain a loss.")
    private boolean quick;

    @Option(names = "--shortest", description = "Search for the fewest moves. Ctrl-C prints the best line so far.")
    private boolean shortest;

    @Option(
            names = "--best",
            description =
                    "If the deal is lost, give the line that puts the most cards home. Ctrl-C prints the best so far.")
    private boolean best;

    @Option(names = "--boards", description = "Show the board after every move.")
    private boolean boards;

    @Mixin
    private WatchOptions watch = new WatchOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    public SolveCommand(Console console) {
        this.console = console;
    }

    /** The command for this {@code DEAL} argument, with no options. */
    public SolveCommand(Console console, String source) {
        this(console);
        this.source = source;
    }

    @Override
    public Integer call() {
        if (json && log.takesStandardOutput()) {
            throw new UserError("--json and --log - cannot share standard output; give --log a file");
        }
        if (proof.takesStandardOutput() && (json || log.takesStandardOutput())) {
            throw new UserError(
                    (json ? "--json" : "--log -") + " and --proof - cannot share standard output; give --proof a file");
        }
        checkSearchFlags();
        log.checkWritable();
        proof.checkWritable();
        Deal deal = Inputs.deal(source, console, limits.limits().memory(), rules.reader(console)::deal);
        watch.check(console);
        Solver solver = new Solver(limits.limits()).withOneBudget();
        return shortest || best || proof.isGiven() ? CtrlC.during(() -> solve(solver, deal)) : solve(solver, deal);
    }

    @Override
    public JsonObject answer(Request request, SolverCache solvers) {
        checkSearchFlags();
        Deal deal = request.game(rules.reader(console)).deal();
        Solver solver = solvers.with(limits.limits()).withOneBudget();
        Solution solution = search(solver, deal, progress -> {});
        return JsonAnswers.solution(solution, explain(solution, solver));
    }

    private void checkSearchFlags() {
        if (quick && shortest) {
            throw new UserError("give --quick or --shortest, not both");
        }
    }

    private int solve(Solver solver, Deal deal) {
        Solution solution = search(solver, deal, console.err()::println);
        proof.write(solution.found(), console);
        Optional<Loss> loss = explain(solution, solver);
        // Clear the interrupt from Ctrl-C. It has stopped the search, and would otherwise also stop the writing of the
        // log.
        Thread.interrupted();
        int status = report(solution, loss);
        return solution.found().proofStop().isPresent() ? ExitStatus.UNDECIDED : status;
    }

    private Solution search(Solver solver, Deal deal, Consumer<String> progress) {
        Inquiry.Length length = shortest ? Inquiry.Length.SHORTEST : quick ? Inquiry.Length.ANY : Inquiry.Length.SHORT;
        Set<String> shown = new HashSet<>();
        return new Solution(deal, new Inquiry(length, best, proof.isGiven()).answer(deal.position(), solver, win -> {
                    String bounds =
                            "best " + Words.count(win.moves().size(), "move") + ", lower bound " + win.lowerBound();
                    if (shown.add(bounds)) {
                        progress.accept(bounds);
                    }
                }));
    }

    private Optional<Loss> explain(Solution solution, Solver solver) {
        return solution.found().verdict() == Verdict.UNWINNABLE && !quick && printsAnswer()
                ? Optional.of(Loss.explain(solution.deal().position(), solver))
                : Optional.empty();
    }

    /** Whether standard output is free for the answer. */
    private boolean printsAnswer() {
        return !log.takesStandardOutput() && !proof.takesStandardOutput();
    }

    private int report(Solution solution, Optional<Loss> loss) {
        Deal deal = solution.deal();
        List<Move> moves = solution.found().moves();
        String verdict = solution.describe(shortest);
        String remark = solution.found().verdict() == Verdict.WINNABLE ? "" : "# " + verdict + "\n";
        log.write(
                solution.found().hasLine() ? remark + MoveLog.write(deal, moves) : MoveLog.headers(deal) + remark,
                console);
        if (json) {
            console.println(JsonAnswers.solution(solution, loss).toString());
        } else if (printsAnswer()) {
            console.show(loss.isPresent() ? MovePrinter.heading(deal, loss.get()) : MovePrinter.heading(deal));
            console.println("Verdict: " + verdict);
            loss.ifPresent(found -> LossPrinter.print(found, console));
            if (!moves.isEmpty()) {
                console.println("");
            }
            MovePrinter.print(deal.position(), moves, boards, console);
        }
        if (solution.found().hasLine()) {
            watch.show(deal, moves, console);
        } else if (solution.found().verdict() == Verdict.UNWINNABLE
                && deal.rules().scoring() == Scoring.VEGAS) {
            console.message("a lost deal still scores; for its best line, give --best");
        }
        solution.found()
                .stop()
                .ifPresent(stop -> console.message(leftOpen(solution.found().verdict()) + StopWords.explain(stop)));
        return solution.found().verdict() == Verdict.UNKNOWN ? ExitStatus.UNDECIDED : ExitStatus.DONE;
    }

    /** What is still in doubt when a search stops early with this verdict. */
    private static String leftOpen(Verdict verdict) {
        return switch (verdict) {
            case WINNABLE -> "a shorter line may exist: ";
            case UNWINNABLE -> "another line may put more cards home: ";
            case UNKNOWN -> "";
        };
    }
}
