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
import klondike.solver.ProofResult;
import klondike.solver.Result;
import klondike.solver.Solver;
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
        return proof.isGiven() ? CtrlC.during(() -> prove(solver, deal)) : report(deal, solver.solve(deal.position()));
    }

    @Override
    public JsonObject answer(Request request, SolverCache solvers) {
        Deal deal = request.game(rules.reader(console)).deal();
        return JsonAnswers.verdict(deal, solvers.with(limits.limits()).solve(deal.position()));
    }

    private int prove(Solver solver, Deal deal) {
        ProofResult proved = solver.prove(deal.position());
        proof.write(proved, console);
        int status = report(deal, proved.result());
        return proved.stop().isPresent() ? ExitStatus.UNDECIDED : status;
    }

    private int report(Deal deal, Result result) {
        if (json) {
            console.println(JsonAnswers.verdict(deal, result).toString());
        } else if (!proof.takesStandardOutput()) {
            console.println(result.verdict().toString());
        }
        if (result instanceof Result.Unknown unknown) {
            console.message(StopWords.explain(unknown.stop()));
            return ExitStatus.UNDECIDED;
        }
        return result instanceof Result.Winnable ? ExitStatus.DONE : ExitStatus.REFUTED;
    }
}
