package klondike.cli.command;

import java.util.List;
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
import klondike.service.replies.Choice;
import klondike.service.replies.HintReply;
import klondike.service.requests.HintRequest;
import klondike.wording.Words;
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
            "  klondike hint game.log --undo",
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
        HintReply reply = service.hint(HintRequest.of(game, options, this::notice));
        Choice best = reply.best();
        if (options.has(Option.JSON)) {
            console.println(HintReply.type().json(reply).toString());
        } else {
            if (!reply.undoInWords().isEmpty()) {
                console.show(Words.capitalised(reply.undoInWords()) + ", and play:");
            }
            MovePrinter.printAdvice(best.view(), best.line(), console);
            console.show(reply.outlook());
            reply.choices().filter(all -> !all.isEmpty()).ifPresent(this::printChoices);
        }
        reply.stop().ifPresent(stop -> console.message(StopWords.explain(stop)));
        return best.chance().isEmpty() && best.line().isEmpty() ? ExitStatus.UNDECIDED : ExitStatus.DONE;
    }

    private void printChoices(List<Choice> choices) {
        console.println(choices.get(0).verdict().isPresent() ? "\nEvery legal move:" : "\nEvery choice, best first:");
        for (Choice choice : choices) {
            console.show(String.format("  %-16s %s", choice.prospect(), choice.lineInWords()));
        }
    }
}
