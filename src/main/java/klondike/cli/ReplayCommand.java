package klondike.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import klondike.Game;
import klondike.advice.Advisor;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.format.GameReader;
import klondike.format.MoveLog;
import klondike.format.Notation;
import klondike.format.Replay;
import klondike.solver.Solver;
import klondike.wording.MoveCounts;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Check move logs by the rules, and print result, score and moves.",
        sortOptions = false,
        footer = {
            "",
            "Exits with 1 if a move is illegal or a claim is false.",
            "",
            "Examples:",
            "  klondike replay game.log",
            "  klondike replay game.log --analyse",
            "  klondike replay moves.txt --deal klondike-solver:2 --log game.log",
            "  klondike solve 42 --log - | klondike replay -"
        })
final class ReplayCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "LOG", arity = "1..*", description = "A move log, or - for standard input.")
    private List<String> files;

    @Option(names = "--deal", paramLabel = "DEAL", description = "The deal, for moves that do not name theirs.")
    private @Nullable String source;

    @Option(
            names = "--notation",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}. Default: found from the moves.")
    private @Nullable Notation notation;

    @Mixin
    private DrawOption draw;

    @Mixin
    private LogOption log;

    @Option(names = "--boards", description = "Show the board after every move.")
    private boolean boards;

    @Option(names = "--analyse", description = "Find the move that lost the game, and one that would have kept it.")
    private boolean analyse;

    @Mixin
    private WatchOptions watch;

    @Option(names = "--json", description = "Print one JSON object for each log.")
    private boolean json;

    @Mixin
    private LimitOptions limits;

    ReplayCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (log.isGiven() && files.size() > 1) {
            throw new UserError("--log rewrites one log, and " + files.size() + " were given");
        }
        if ((json || analyse) && log.takesStandardOutput()) {
            throw new UserError(
                    (json ? "--json" : "--analyse") + " and --log - cannot share standard output; give --log a file");
        }
        watch.check(console);
        Function<String, Replay> parser = parser();
        int worst = Exit.DONE;
        for (String file : files) {
            try {
                worst = Math.max(worst, report(file, Inputs.file(file, console, parser)));
            } catch (UserError unreadable) {
                console.message(String.valueOf(unreadable.getMessage()));
                worst = Exit.BAD_INPUT;
            }
        }
        return worst;
    }

    private Function<String, Replay> parser() {
        GameReader reader = draw.reader(console);
        GameReader moves = notation == null ? reader : reader.withNotation(notation);
        if (source == null) {
            return moves::replay;
        }
        Deal deal = Inputs.deal(source, console, reader::deal);
        return text -> moves.replay(text, deal);
    }

    private int report(String file, Replay replay) {
        Optional<Replay.Fault> fault = replay.fault();
        if (fault.isEmpty() && log.isGiven()) {
            log.write(MoveLog.write(replay.deal(), replay.game().moves()), console);
        }
        Optional<Postmortem> postmortem = analyse
                ? Optional.of(
                        new Postmortem(replay.game(), new Advisor(new Solver(limits.limits())).analyse(replay.game())))
                : Optional.empty();
        if (json) {
            Json object = json(file, replay);
            postmortem.ifPresent(found -> found.addTo(object));
            console.println(object.toString());
        } else if (log.takesStandardOutput()) {
            fault.ifPresent(found -> console.message(Inputs.label(file) + ": " + found));
        } else {
            print(file, replay);
            postmortem.ifPresent(found -> found.print(files.size() == 1, console));
        }
        postmortem
                .flatMap(found -> found.analysis().stop())
                .ifPresent(stop -> console.message(LimitOptions.explain(stop)));
        if (isForeign(replay) && fault.isPresent() && !draw.isGiven()) {
            console.message(
                    Inputs.label(file) + " was played at " + replay.deal().rules() + "; if that is wrong, give --draw");
        } else if (isForeign(replay) && log.takesStandardOutput()) {
            console.message(Inputs.label(file) + " is in " + replay.notation() + " notation");
        }
        watch.show(replay.deal(), replay.game().moves(), console);
        return fault.isEmpty() ? Exit.DONE : Exit.REFUTED;
    }

    private static boolean isForeign(Replay replay) {
        return replay.notation() != Notation.KLONDIKE;
    }

    private void print(String file, Replay replay) {
        Game game = replay.game();
        if (boards) {
            console.show(Transcript.heading(replay.deal()));
            Transcript.print(replay.deal().position(), game.moves(), true, console);
        }
        String summary = replay.fault()
                .map(fault -> "invalid: " + fault)
                .orElseGet(() -> "valid, " + Words.result(game.position().isWon()) + ", score " + game.score() + ", "
                        + MoveCounts.of(game.moves()));
        console.println(Inputs.label(file) + ": " + summary
                + (isForeign(replay) ? " [" + replay.notation() + " notation]" : ""));
        if (replay.fault().isPresent() && files.size() == 1) {
            console.show("\nThe board there, after " + Words.count(game.moveCount(), "move") + ":\n\n"
                    + DealFormat.BOARD.write(game.position()));
        }
    }

    private static Json json(String file, Replay replay) {
        Game game = replay.game();
        MoveCounts counts = MoveCounts.of(game.moves());
        Json object = new Json()
                .with("file", file)
                .with("deal", replay.deal().name())
                .with("draw", game.position().rules().draw())
                .with("notation", replay.notation())
                .with("valid", replay.fault().isEmpty())
                .with("result", Words.result(game.position().isWon()))
                .with("score", game.score())
                .with("moves", game.moveCount())
                .with("cardMoves", counts.cardMoves())
                .with("draws", counts.draws())
                .with("recycles", counts.recycles());
        replay.fault().ifPresent(fault -> object.with("line", fault.line()).with("error", fault));
        return object;
    }
}
