package klondike.cli.command;

import java.util.concurrent.Callable;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Advisor;
import klondike.advice.BlindPlayer;
import klondike.advice.Hint;
import klondike.advice.Peek;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.UserError;
import klondike.cli.option.EffortOption;
import klondike.cli.option.LimitOptions;
import klondike.cli.option.RulesOptions;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.JsonObject;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.StopWords;
import klondike.cli.serve.Request;
import klondike.cli.serve.Servable;
import klondike.cli.serve.SolverCache;
import klondike.format.Replay;
import klondike.solver.Limits;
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
            "Write ?? for each card that you have not seen, in a column or the stock.",
            "With --timeout, a hint is the best move found in that time.",
            "",
            "Examples:",
            "  klondike hint 42",
            "  klondike hint 42 --unseen-stock --timeout 100ms",
            "  klondike hint game.log --peek",
            "  klondike hint 'KS | <??> QH | <??> KH | | | | | KD | | QS JH TD KC'"
        })
public final class HintCommand implements Callable<Integer>, Servable {
    private final Console console;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private RulesOptions.WithScoring rules = new RulesOptions.WithScoring();

    @Option(names = "--peek", description = "Look at every card, and give a move that provably keeps the win.")
    private boolean peek;

    @Option(
            names = "--unseen-stock",
            description = "Know only the stock cards that have been seen. Always so under a pass limit.")
    private boolean unseenStock;

    @Mixin
    private EffortOption effort = new EffortOption();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    public HintCommand(Console console) {
        this.console = console;
    }

    /** The command for this {@code DEAL} argument, with no options. */
    public HintCommand(Console console, String source) {
        this(console);
        this.source = source;
    }

    @Override
    public Integer call() {
        checkFlags();
        return peek ? peek(new Solver(limits.limits())) : blind();
    }

    @Override
    public JsonObject answer(Request request, SolverCache solvers) {
        checkFlags();
        if (peek) {
            Position position = request.game(rules.reader(console)).deal().position();
            return JsonAnswers.peek(new Advisor(solvers.with(limits.limits()).withOneBudget()).peek(position));
        }
        PlayerView view = request.game(rules.reader(console).withUnknownCards()).view(unseenStock);
        return JsonAnswers.hint(hint(view));
    }

    private void checkFlags() {
        if (peek && effort.isGiven()) {
            throw new UserError(
                    "--effort is for a hint without --peek; a peek is limited by --max-nodes and --timeout");
        }
        if (peek && unseenStock) {
            throw new UserError("--peek looks at every card, so it cannot go with --unseen-stock");
        }
        if (!peek && limits.limits().maxNodes() != Limits.DEFAULT.maxNodes()) {
            console.message(
                    "--max-nodes applies only with --peek; for a quicker hint, give --timeout or lower --effort");
        }
    }

    private Hint hint(PlayerView view) {
        BlindPlayer player = effort.player();
        return limits.limits().timeout().map(player::withTimeout).orElse(player).hint(view);
    }

    private int blind() {
        Replay game = Inputs.deal(
                source, console, limits.limits().memory(), rules.reader(console).withUnknownCards()::resume);
        PlayerView view = unseenStock ? game.seen() : game.known();
        Hint hint = hint(view);
        if (json) {
            console.println(JsonAnswers.hint(hint).toString());
        } else {
            MovePrinter.printAdvice(view, hint.line(), console);
            console.println(AdviceWords.of(hint));
        }
        return ExitStatus.DONE;
    }

    private int peek(Solver solver) {
        Position position = Inputs.deal(source, console, limits.limits().memory(), rules.reader(console)::deal)
                .position();
        Peek advice = new Advisor(solver.withOneBudget()).peek(position);
        Result result = advice.result();
        if (json) {
            console.println(JsonAnswers.peek(advice).toString());
        } else {
            MovePrinter.printAdvice(position, advice.line(), console);
            console.println(AdviceWords.of(advice));
        }
        if (result instanceof Result.Unknown unknown) {
            console.message(StopWords.explain(unknown.stop()));
            return ExitStatus.UNDECIDED;
        }
        return ExitStatus.DONE;
    }
}
