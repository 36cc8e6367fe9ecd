package klondike.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import klondike.Move;
import klondike.cli.io.CheckedOutput;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.FileErrors;
import klondike.cli.io.GameDisplay;
import klondike.cli.io.Inputs;
import klondike.cli.option.LogOption;
import klondike.deal.Deal;
import klondike.format.Replay;
import klondike.format.played.PartialDeal;
import klondike.format.text.TextInput;
import klondike.play.Controller;
import klondike.play.Dealer;
import klondike.play.Journal;
import klondike.play.scene.Scene;
import klondike.play.terminal.PlainView;
import klondike.play.window.WindowView;
import klondike.service.options.DifficultyRange;
import klondike.service.options.Option;
import klondike.service.options.UserError;
import klondike.service.requests.HintRequest;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Play a game, in the terminal or in a window.",
        sortOptions = false,
        footer = {
            "",
            "For hints in a game with real cards, give its seven face-up cards as the DEAL.",
            "You are then asked for each card as it is turned.",
            "",
            "Examples:",
            "  klondike play",
            "  klondike play --window --winnable --draw 1",
            "  klondike play --difficulty 0..50",
            "  klondike play '9D AS JC 6D JH AH JD' --log game.log",
            "  klondike play 42 --log game.log",
            "  klondike play game.log --log game.log"
        })
public final class PlayCommand extends ServiceCommand {

    @Parameters(
            paramLabel = "DEAL",
            arity = "0..1",
            description = "A seed, a deal, or a move log to carry on from. Default: a random seed.")
    private @Nullable String source;

    @CommandLine.Option(names = "--window", description = "Play in a window.")
    private boolean window;

    @CommandLine.Option(names = "--plain", description = "Read one move a line. The default when not on a terminal.")
    private boolean plain;

    @CommandLine.Option(names = "--winnable", description = "Deal only games that can be won.")
    private boolean winnable;

    @CommandLine.Option(
            names = "--difficulty",
            paramLabel = "LOW..HIGH",
            description = "Deal only winnable games so rated, within 0..100.")
    private @Nullable String difficulty;

    @Mixin
    private LogOption log;

    public PlayCommand(Console console) {
        super(
                console,
                Option.withRulesAndLimits(Option.SCORING, Option.ORDER, HintRequest.UNDO).stream()
                        .filter(option ->
                                !List.of(Option.GOAL, Option.MAX_MOVES).contains(option))
                        .toList());
    }

    @Override
    int run() {
        if (window && plain) {
            throw new UserError("give --window or --plain, not both");
        }
        if (Inputs.STANDARD.equals(source) && !window) {
            throw new UserError("standard input is for your moves; give the deal as a seed, a line or a file");
        }
        if (window) {
            WindowView.requireDisplay();
        }
        log.checkWritable();
        GameLogSaver journal = new GameLogSaver(log);
        Controller controller = newController(journal);
        if (controller.hasRealCards()) {
            return CtrlC.during(() -> coach(controller, journal));
        }
        if (window || !plain && console.terminal().interactive() && !log.takesStandardOutput()) {
            GameDisplay.show(controller, window, console);
        } else {
            playPlain(controller, console.in());
        }
        return finish(controller.scene(), journal);
    }

    private Controller newController(Journal journal) {
        Dealer dealer = dealer();
        // A wrong limit is refused now, and not at the first peek.
        options.limits();
        Supplier<UserError> noDeal = () -> new UserError(dealer.failure());
        if (source == null) {
            Deal fresh = dealer.fresh(options.rules()).orElseThrow(noDeal);
            return new Controller(PartialDeal.whole(fresh), List.of(), dealer, options, journal, System::nanoTime);
        }
        Replay given = Inputs.deal(source, console, reader().withUnknownCards()::resume);
        if (given.deal().rules().isChallenge()) {
            throw new UserError("play is for a whole win; open a challenge on the web page, or remove its headers");
        }
        if (!given.unknown().isEmpty()) {
            checkRealCardsOptions();
        }
        List<Move> played = given.game().moves();
        Deal deal = played.isEmpty() ? dealer.offer(given.deal()).orElseThrow(noDeal) : given.deal();
        PartialDeal start = given.played().deal();
        if (!deal.equals(given.deal())) {
            start = PartialDeal.whole(deal);
            console.message("that deal is not known to be " + dealer.demand() + ", so this is deal " + deal.name());
        }
        return new Controller(start, played, dealer, options, journal, System::nanoTime);
    }

    private Dealer dealer() {
        if (difficulty == null) {
            return new Dealer(new Random(), winnable);
        }
        DifficultyRange range = DifficultyRange.parse(difficulty);
        return new Dealer(new Random(), range.easiest(), range.hardest());
    }

    private void checkRealCardsOptions() {
        if (window) {
            throw new UserError("the unknown cards of this deal are asked for in plain text, so leave out --window");
        }
        if (winnable || difficulty != null) {
            throw new UserError(
                    (winnable ? "--winnable" : "--difficulty") + " needs every card, and this deal has unknown ones");
        }
    }

    /** Follows a game with real cards. The typed cards exist nowhere else, so its log is kept or printed however it ends. */
    private int coach(Controller controller, GameLogSaver journal) {
        try {
            playPlain(controller, new InterruptibleInput(console.in()));
            return Thread.interrupted() ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
        } finally {
            finishCoaching(controller, journal);
        }
    }

    private void finishCoaching(Controller controller, GameLogSaver journal) {
        if (controller.question().isPresent()) {
            console.message("the last move is not in the log, since a card that it turns was not named");
        }
        if (log.isGiven()) {
            finish(controller.scene(), journal);
        } else {
            console.message("no --log was given, so here is the log; to carry on, save it and give the file to play");
            console.print(journal.text());
        }
    }

    private void playPlain(Controller controller, InputStream input) {
        Consumer<String> out =
                log.takesStandardOutput() ? checkingErr(console.err()::println) : console::checkedPrintln;
        PlainView view =
                new PlainView(controller, console.terminal().interactive(), out, checkingErr(console::message));
        try {
            view.greet();
            view.run(TextInput.open(input));
        } catch (CheckedOutput.ClosedPipe | InterruptedIOException gone) {
            // Nobody is reading the game any more, or Ctrl-C was pressed, so it ends as if the player had quit.
        } catch (IOException failure) {
            throw FileErrors.cannot("read", "standard input", failure);
        }
    }

    /** Standard error hides a failed write, so without this check endless input could keep an unseen game going. */
    private Consumer<String> checkingErr(Consumer<String> writer) {
        return writer.andThen(line -> {
            if (console.err().checkError()) {
                throw new CheckedOutput.ClosedPipe();
            }
        });
    }

    /** Prints how the game ended. If its log could not be saved, prints the log instead, so that it is not lost. */
    private int finish(Scene scene, GameLogSaver journal) {
        if (log.takesStandardOutput() || !journal.isSaved()) {
            console.print(journal.text());
        } else {
            Scene.Standing standing = scene.standing();
            console.println(scene.title() + ": " + Words.result(standing.won()) + ", score " + standing.score() + ", "
                    + Words.count(standing.moves(), "move"));
        }
        if (!journal.isSaved()) {
            throw new UserError("the log could not be written, so it is on standard output");
        }
        return ExitStatus.DONE;
    }
}
