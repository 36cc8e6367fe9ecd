package klondike.cli.command;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import klondike.Scoring;
import klondike.advice.Loss;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.option.LogOption;
import klondike.cli.option.ProofOption;
import klondike.cli.option.WatchOptions;
import klondike.cli.print.LossPrinter;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.StopWords;
import klondike.deal.Deal;
import klondike.format.MoveLog;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.service.replies.SolveReply;
import klondike.service.requests.SolveRequest;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import klondike.wording.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Show a deal, its verdict, and a numbered solution or why it is lost.",
        sortOptions = false,
        footer = {
            "",
            "With --shortest or --best, Ctrl-C prints the best line so far.",
            "",
            "Examples:",
            "  klondike solve 42",
            "  klondike solve 42 --draw 1 --log 42.log",
            "  klondike solve 42 --shortest --timeout 60s",
            "  klondike solve 42 --passes 3 --scoring vegas --best"
        })
public final class SolveCommand extends ServiceCommand {

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    @Mixin
    private LogOption log = new LogOption();

    @Mixin
    private ProofOption proof = new ProofOption();

    @CommandLine.Option(names = "--boards", description = "Show the board after every move.")
    private boolean boards;

    @Mixin
    private WatchOptions watch = new WatchOptions();

    public SolveCommand(Console console) {
        super(console, Question.SOLVE.options());
    }

    /** The command for this {@code DEAL} argument and these options, without picocli. */
    public SolveCommand(Console console, String source, Options options) {
        this(console);
        this.source = source;
        this.options = options;
    }

    @Override
    int run() {
        if (options.has(Option.JSON) && log.takesStandardOutput()) {
            throw new UserError("--json and --log - cannot share standard output; give --log a file");
        }
        if (proof.takesStandardOutput() && (options.has(Option.JSON) || log.takesStandardOutput())) {
            throw new UserError((options.has(Option.JSON) ? "--json" : "--log -")
                    + " and --proof - cannot share standard output; give --proof a file");
        }

        log.checkWritable();
        proof.checkWritable();
        SolveRequest request = SolveRequest.of(game(Question.SOLVE, source), proof.addTo(options));
        watch.check(console);
        boolean mayBeLong = request.inquiry().length() == Inquiry.Length.SHORTEST
                || request.inquiry().best()
                || proof.isGiven();
        return mayBeLong ? CtrlC.during(() -> solve(request)) : solve(request);
    }

    private int solve(SolveRequest request) {
        Deal deal = request.deal();
        Set<String> shown = new HashSet<>();
        SolveReply solution = service.solve(printsAnswer() ? request : request.withoutReason(), win -> {
            String bounds = "best " + Words.count(win.moves().size(), "move") + ", lower bound " + win.lowerBound();
            if (shown.add(bounds)) {
                console.err().println(bounds);
            }
        });
        // The interrupt from Ctrl-C has stopped the search, and must not stop the writing of the files too.
        Thread.interrupted();
        Finding found = solution.found();
        proof.write(found, console);
        report(solution);
        if (found.hasLine()) {
            watch.show(deal, found.moves(), console);
        } else if (found.verdict() == Verdict.UNWINNABLE
                && deal.rules().scoring() == Scoring.VEGAS
                && !deal.rules().isChallenge()) {
            console.message("a lost deal still scores; for its best line, give --best");
        }
        found.stop().ifPresent(stop -> console.message(leftOpen(found.verdict()) + StopWords.explain(stop)));
        return found.verdict() == Verdict.UNKNOWN || found.proofStop().isPresent()
                ? ExitStatus.UNDECIDED
                : ExitStatus.DONE;
    }

    /** Whether standard output is free for the answer. */
    private boolean printsAnswer() {
        return !log.takesStandardOutput() && !proof.takesStandardOutput();
    }

    private void report(SolveReply solution) {
        Deal deal = solution.deal();
        Finding found = solution.found();
        String verdict = solution.describe();
        String remark = found.verdict() == Verdict.WINNABLE ? "" : "# " + verdict + "\n";
        log.write(
                found.hasLine() ? remark + MoveLog.write(deal, found.moves()) : MoveLog.headers(deal) + remark,
                console);
        if (options.has(Option.JSON)) {
            console.println(
                    SolveReply.type().without(Option.PROOF.key()).json(solution).toString());
        } else if (printsAnswer()) {
            Optional<Loss> loss = solution.loss();
            console.show(loss.isPresent() ? MovePrinter.heading(deal, loss.get()) : MovePrinter.heading(deal));
            console.println("Verdict: " + verdict);
            loss.ifPresent(why -> LossPrinter.print(why, console));
            if (!found.moves().isEmpty()) {
                console.println("");
            }
            MovePrinter.print(deal.position(), found.moves(), boards, console);
        }
    }

    /** What is still in doubt when a search stops early with this verdict. */
    private static String leftOpen(Verdict verdict) {
        return switch (verdict) {
            case WINNABLE -> "a shorter line may exist: ";
            case UNWINNABLE -> "another line may put more cards home: ";
            case UNKNOWN -> "";
        };
    }
}
