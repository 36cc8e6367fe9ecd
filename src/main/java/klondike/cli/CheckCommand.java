package klondike.cli;

import java.util.concurrent.Callable;
import klondike.deal.Deal;
import klondike.solver.Result;
import klondike.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
            "  klondike check game.log"
        })
final class CheckCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private DrawOption draw;

    @Mixin
    private LimitOptions limits;

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Deal deal = Inputs.deal(source, console, draw.reader(console)::deal);
        Result result = new Solver(limits.limits()).solve(deal.position());
        console.println(result.verdict().toString());
        if (result instanceof Result.Unknown unknown) {
            console.message(LimitOptions.explain(unknown.stop()));
            return Exit.UNDECIDED;
        }
        return result instanceof Result.Winnable ? Exit.DONE : Exit.REFUTED;
    }
}
