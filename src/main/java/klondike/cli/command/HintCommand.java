package klondike.cli.command;

import klondike.Position;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.StopWords;
import klondike.format.deals.PlayedGame;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.replies.HintReply;
import klondike.service.replies.PeekReply;
import klondike.solver.Result;
import klondike.wording.AdviceWords;
import picocli.CommandLine.Command;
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
public final class HintCommand extends ServiceCommand {

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    public HintCommand(Console console) {
        super(console, Question.HINT.options());
    }

    /** The command for this {@code DEAL} argument, with no options. */
    public HintCommand(Console console, String source) {
        this(console);
        this.source = source;
    }

    @Override
    int run() {
        PlayedGame game = game(Question.HINT, source);
        return options.has(Option.PEEK) ? peek(game.position()) : hint(game);
    }

    private int hint(PlayedGame game) {
        HintReply reply = service.hint(game, options);
        if (options.has(Option.JSON)) {
            console.println(reply.json().toString());
        } else {
            MovePrinter.printAdvice(reply.view(), reply.hint().line(), console);
            console.println(AdviceWords.of(reply.hint()));
        }
        return ExitStatus.DONE;
    }

    private int peek(Position position) {
        PeekReply reply = service.peek(position, options, false);
        if (options.has(Option.JSON)) {
            console.println(reply.json().toString());
        } else {
            MovePrinter.printAdvice(position, reply.peek().line(), console);
            console.println(AdviceWords.of(reply.peek()));
        }
        if (reply.peek().result() instanceof Result.Unknown unknown) {
            console.message(StopWords.explain(unknown.stop()));
            return ExitStatus.UNDECIDED;
        }
        return ExitStatus.DONE;
    }
}
