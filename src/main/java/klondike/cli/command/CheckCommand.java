package klondike.cli.command;

import java.util.concurrent.Callable;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.UserError;
import klondike.cli.option.LimitOptions;
import klondike.cli.option.ProofOption;
import klondike.cli.option.RulesOptions;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.JsonObject;
import klondike.cli.print.StopWords;
import klondike.cli.serve.Request;
import klondike.cli.serve.Servable;
import klondike.cli.serve.SolverCache;
import klondike.deal.Deal;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Say in one word whether a deal can be won, with no spoilers.",
        sortOptions = false,
        footer = {
            "",
            "Exits with 0 for winnable, 1 for unwinnable and 3 for unknown.",
            "",
            "Examples:",
            "  klondike check 42",
            "  klondike check game.log",
            "  klondike check 1 --proof 1.proof"
        })
public final class CheckCommand implements Callable<Integer>, Servable {
    private final Console console;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private RulesOptions rules = new RulesOptions();

    @Mixin
    private ProofOption proof = new ProofOption();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    public CheckCommand(Console console) {
        this.console = console;
    }

    /** The command for this {@code DEAL} argument, with no options. */
    public CheckCommand(Console console, String source) {
        this(console);
        this.source = source;
    }

    @Override
    public Integer call() {
        if (json && proof.takesStandardOutput()) {
            throw new UserError("--json and --proof - cannot share standard output; give --proof a file");
        }
        proof.checkWritable();
        Deal deal = Inputs.deal(source, console, limits.limits().memory(), rules.reader(console)::deal);
        Solver solver = new Solver(limits.limits());
        return proof.isGiven() ? CtrlC.during(() -> check(solver, deal)) : check(solver, deal);
    }

    @Override
    public JsonObject answer(Request request, SolverCache solvers) {
        Deal deal = request.game(rules.reader(console)).deal();
        return JsonAnswers.verdict(deal, search(solvers.with(limits.limits()), deal));
    }

    private Finding search(Solver solver, Deal deal) {
        return new Inquiry(Inquiry.Length.ANY, false, proof.isGiven()).answer(deal.position(), solver, progress -> {});
    }

    private int check(Solver solver, Deal deal) {
        Finding result = search(solver, deal);
        proof.write(result, console);
        if (json) {
            console.println(JsonAnswers.verdict(deal, result).toString());
        } else if (!proof.takesStandardOutput()) {
            console.println(result.verdict().toString());
        }
        result.stop().ifPresent(stop -> console.message(StopWords.explain(stop)));
        if (result.stop().isPresent() || result.proofStop().isPresent()) {
            return ExitStatus.UNDECIDED;
        }
        return result.verdict() == Verdict.WINNABLE ? ExitStatus.DONE : ExitStatus.REFUTED;
    }
}
