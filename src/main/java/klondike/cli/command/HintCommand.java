package klondike.cli.command;

import java.util.List;
import klondike.PlayerView;
import klondike.advice.Hint;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.StopWords;
import klondike.format.DealFormat;
import klondike.format.played.PlayedGame;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.replies.HintReply;
import klondike.service.replies.PeekReply;
import klondike.solver.Verdict;
import klondike.wording.AdviceWords;
import klondike.wording.LineWords;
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
            "  klondike hint 42 --all",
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

    /** The command for this {@code DEAL} argument and these options, without picocli. */
    public HintCommand(Console console, String source, Options options) {
        this(console);
        this.source = source;
        this.options = options;
    }

    @Override
    int run() {
        PlayedGame game = game(Question.HINT, source);
        if (!options.has(Option.JSON) && Inputs.isTypedPosition(source)) {
            String board = game.deal().mask(DealFormat.BOARD.write(game.position()));
            // A program that reads the hint gets the hint alone.
            if (console.terminal().outputIsTerminal()) {
                console.show(board + "\n");
            } else {
                board.lines().forEach(console.err()::println);
            }
        }
        return options.has(Option.PEEK) ? peek(game) : hint(game);
    }

    private int hint(PlayedGame game) {
        HintReply reply = service.hint(game, options);
        if (options.has(Option.JSON)) {
            console.println(reply.json().toString());
        } else {
            MovePrinter.printAdvice(reply.view(), reply.hint().line(), console);
            console.show(AdviceWords.of(reply.view(), reply.hint()));
            reply.choices().filter(all -> !all.isEmpty()).ifPresent(all -> printChoices(reply.view(), all));
        }
        return ExitStatus.DONE;
    }

    private void printChoices(PlayerView view, List<Hint> choices) {
        console.println("\nEvery choice, best first:");
        for (Hint choice : choices) {
            console.show(String.format(
                    "  %-16s %s",
                    AdviceWords.chance(choice), LineWords.of(view.arrange(view.unseen()), choice.line())));
        }
    }

    private int peek(PlayedGame game) {
        PeekReply reply = service.peek(game, options, false);
        if (options.has(Option.JSON)) {
            console.println(reply.json().toString());
        } else {
            MovePrinter.printAdvice(game.named(), reply.line(), console);
            console.show(reply.verdictInWords());
        }
        reply.stop().ifPresent(stop -> console.message(StopWords.explain(stop)));
        return reply.verdict() == Verdict.UNKNOWN ? ExitStatus.UNDECIDED : ExitStatus.DONE;
    }
}
