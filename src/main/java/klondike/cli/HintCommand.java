package klondike.cli;

import java.util.concurrent.Callable;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Advisor;
import klondike.advice.Hint;
import klondike.advice.Peek;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.wording.AdviceWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hint",
        description = "Give the best next move, without looking at face-down cards.",
        sortOptions = false,
        footer = {
            "",
            "Write <??> for each face-down card that you cannot see.",
            "",
            "Examples:",
            "  klondike hint 42",
            "  klondike hint game.log --peek",
            "  klondike hint 'KS | <??> QH | <??> KH | | | | | KD | | QS JH TD KC'"
        })
final class HintCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private DrawOption draw;

    @Option(names = "--peek", description = "Look at every card, and give a move that provably keeps the win.")
    private boolean peek;

    @Mixin
    private EffortOption effort;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private LimitOptions limits;

    HintCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (peek && effort.isGiven()) {
            throw new UserError(
                    "--effort is for a hint without --peek; a peek is limited by --max-nodes and --timeout");
        }
        Solver solver = new Solver(limits.limits());
        if (!peek && limits.isGiven()) {
            console.message("limits apply only with --peek; for a quicker hint, lower --effort");
        }
        return peek ? peek(solver) : blind();
    }

    private int blind() {
        PlayerView view = Inputs.deal(source, console, draw.reader(console)::view);
        Hint hint = effort.player().hint(view);
        if (json) {
            console.println(new Json()
                    .with("line", hint.line())
                    .with("chance", hint.chance())
                    .toString());
        } else {
            Transcript.printAdvice(view.arrange(view.unseen()), hint.line(), console);
            console.println(AdviceWords.of(hint));
        }
        return Exit.DONE;
    }

    private int peek(Solver solver) {
        Position position =
                Inputs.deal(source, console, draw.reader(console)::deal).position();
        Peek advice = new Advisor(solver).peek(position);
        Result result = advice.result();
        if (json) {
            Double chance = result instanceof Result.Unknown
                    ? null
                    : result instanceof Result.Winnable ? (Double) 1.0 : (Double) 0.0;
            console.println(new Json()
                    .with("line", advice.line())
                    .with("chance", chance)
                    .with("verdict", result.verdict())
                    .toString());
        } else {
            Transcript.printAdvice(position, advice.line(), console);
            console.println(AdviceWords.of(advice));
        }
        if (result instanceof Result.Unknown unknown) {
            console.message(LimitOptions.explain(unknown.stop()));
            return Exit.UNDECIDED;
        }
        return Exit.DONE;
    }
}
