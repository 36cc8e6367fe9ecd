package klondike.cli.command;

import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.option.ProofOption;
import klondike.cli.print.StopWords;
import klondike.format.played.PlayedGame;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.service.replies.CheckReply;
import klondike.service.requests.CheckRequest;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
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
            "With ?? for unseen cards, winnable and unwinnable hold however those lie.",
            "",
            "Examples:",
            "  klondike check 42",
            "  klondike check game.log",
            "  klondike check 1 --proof 1.proof"
        })
public final class CheckCommand extends ServiceCommand {

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private ProofOption proof = new ProofOption();

    public CheckCommand(Console console) {
        super(console, Question.CHECK.options());
    }

    /** The command for this {@code DEAL} argument and these options, without picocli. */
    public CheckCommand(Console console, String source, Options options) {
        this(console);
        this.source = source;
        this.options = options;
    }

    @Override
    int run() {
        if (options.has(Option.JSON) && proof.takesStandardOutput()) {
            throw new UserError("--json and --proof - cannot share standard output; give --proof a file");
        }
        proof.checkWritable();
        PlayedGame game = game(Question.CHECK, source);
        return proof.isGiven() ? CtrlC.during(() -> check(game)) : check(game);
    }

    private int check(PlayedGame game) {
        CheckReply reply = service.check(CheckRequest.of(game, proof.addTo(options)));
        Finding found = reply.found();
        proof.write(found, console);
        if (!proof.takesStandardOutput()) {
            console.println(
                    options.has(Option.JSON)
                            ? CheckReply.type()
                                    .without(Option.PROOF.key())
                                    .json(reply)
                                    .toString()
                            : found.verdict()
                                    + reply.difficulty()
                                            .map(rating -> ", difficulty " + rating)
                                            .orElse(""));
        }
        if (!options.has(Option.JSON)) {
            reply.reason().ifPresent(console::message);
        }
        found.stop().ifPresent(stop -> console.message(StopWords.explain(stop)));
        if (found.verdict() == Verdict.UNKNOWN || found.proofStop().isPresent()) {
            return ExitStatus.UNDECIDED;
        }
        return found.verdict() == Verdict.WINNABLE ? ExitStatus.DONE : ExitStatus.REFUTED;
    }
}
