package klondike.cli.command;

import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import klondike.Game;
import klondike.advice.Analysis;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.StatusLine;
import klondike.cli.option.LogOption;
import klondike.cli.option.WatchOptions;
import klondike.cli.print.AnalysisPrinter;
import klondike.cli.print.GradeSheet;
import klondike.cli.print.MovePrinter;
import klondike.cli.print.ReplayJson;
import klondike.cli.print.ReviewPrinter;
import klondike.cli.print.StopWords;
import klondike.flags.FlagWords;
import klondike.format.Code;
import klondike.format.DealFormat;
import klondike.format.GameReader;
import klondike.format.Notation;
import klondike.format.Replay;
import klondike.format.played.PartialDeal;
import klondike.service.Question;
import klondike.service.options.Option;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.service.replies.AnalyseReply;
import klondike.service.replies.ReviewReply;
import klondike.service.requests.AnalyseRequest;
import klondike.service.requests.ReviewRequest;
import klondike.wording.MoveCounts;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
            "  klondike replay game.log --review",
            "  klondike replay game.log --analyse",
            "  klondike replay games --csv > grades.csv",
            "  klondike replay moves.txt --deal klondike-solver:2 --draw 1 --log game.log",
            "  klondike solve 42 --log - | klondike replay -"
        })
public final class ReplayCommand extends ServiceCommand {

    @Parameters(
            paramLabel = "LOG",
            arity = "1..*",
            description = "A move log; a folder of *.log and *.txt files; or - for standard input.")
    private List<String> names;

    @CommandLine.Option(
            names = "--deal",
            paramLabel = "DEAL",
            description = "The deal, for moves that do not name theirs.")
    private @Nullable String source;

    @CommandLine.Option(
            names = "--notation",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}. Default: found from the moves.")
    private @Nullable Notation notation;

    @Mixin
    private LogOption log;

    @CommandLine.Option(names = "--boards", description = "Show the board after every move.")
    private boolean boards;

    @CommandLine.Option(
            names = "--analyse",
            description = "Find the move that lost the game, if any, and one that keeps the win.")
    private boolean analyse;

    @CommandLine.Option(
            names = "--review",
            description = "Tell mistakes from luck, by what the player had seen. About a second a game.")
    private boolean review;

    @Mixin
    private WatchOptions watch;

    @CommandLine.Option(names = "--json", description = "Print one JSON object for each log.")
    private boolean json;

    @CommandLine.Option(names = "--csv", description = "Print a CSV row for each log.")
    private boolean csv;

    private boolean hasFolder;
    private int worst = ExitStatus.DONE;

    public ReplayCommand(Console console) {
        super(
                console,
                Stream.of(Question.REVIEW, Question.ANALYSE)
                        .flatMap(question -> question.options().stream())
                        .distinct()
                        .toList());
    }

    @Override
    int run() {
        hasFolder = names.stream().anyMatch(name -> !name.equals(Inputs.STANDARD) && new File(name).isDirectory());
        checkOptions();
        log.checkWritable();
        watch.check(console);
        long memory = options.limits().memory();
        // A wrong rule or order is refused once, and not for each log.
        reader();
        Optional<String> deal =
                Optional.ofNullable(source).map(given -> Inputs.deal(given, console, memory, this::checked));
        GradeSheet grades = new GradeSheet(analyse, review);
        for (String name : names) {
            for (String file :
                    attempt(name, grades, () -> Inputs.logFiles(name)).orElse(List.of())) {
                Set<Problem> notices = new LinkedHashSet<>();
                Function<String, Replay> parser =
                        parser(options.reader(notices::add).withUnknownCards(), deal);
                attempt(file, grades, () -> Inputs.file(file, console, memory, parser))
                        .ifPresent(replay -> worst = Math.max(worst, report(file, replay, notices, grades)));
            }
        }
        if (csv) {
            console.print(grades.csv());
        }
        if (csv || hasFolder) {
            console.err().println(grades.totals());
        }
        return worst;
    }

    private void checkOptions() {
        if (log.isGiven() && (hasFolder || names.size() > 1)) {
            throw new UserError(
                    "--log rewrites one log, and " + (hasFolder ? "a folder was" : names.size() + " were") + " given");
        }
        if (options.has(Option.EFFORT) && !review) {
            throw new UserError("--effort is that of a review; add --review");
        }
        if (csv && (json || boards)) {
            throw new UserError("give --csv or " + (json ? "--json" : "--boards") + ", not both");
        }
        if ((csv || json || analyse || review) && log.takesStandardOutput()) {
            String flag = csv ? "--csv" : json ? "--json" : analyse ? "--analyse" : "--review";
            throw new UserError(flag + " and --log - cannot share standard output; give --log a file");
        }
    }

    /** Reports a file or folder that cannot be read, so that the rest are still checked. */
    private <T> Optional<T> attempt(String name, GradeSheet grades, Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (UserError unreadable) {
            String error = String.valueOf(unreadable.getMessage());
            grades.addUnreadable(name, error);
            if (json) {
                console.println(ReplayJson.unreadable(name, error));
            }
            console.message(error);
            worst = ExitStatus.BAD_INPUT;
            return Optional.empty();
        }
    }

    /** Whether there is just one log, which leaves room to show boards and details. */
    private boolean isSingle() {
        return names.size() == 1 && !hasFolder;
    }

    /** Reports a fault in the text of {@code --deal} once, and not for each log. A log may still give the draw. */
    private String checked(String deal) {
        options.reader(notice -> {}).withAnyDraw().deal(deal);
        return deal;
    }

    private Function<String, Replay> parser(GameReader reader, Optional<String> deal) {
        GameReader moves = notation == null ? reader : reader.withNotation(notation);
        return text -> deal.isPresent() ? moves.replay(text, deal.get()) : moves.replay(text);
    }

    private int report(String file, Replay replay, Set<Problem> notices, GradeSheet grades) {
        Optional<Replay.Fault> fault = replay.fault();
        PartialDeal deal = replay.played().deal();
        if (fault.isEmpty() && log.isGiven()) {
            log.write(deal.log(replay.game().moves()), console);
        }
        AnalyseRequest request = AnalyseRequest.of(replay.played(), options);
        Optional<AnalyseReply> reply =
                analyse ? Optional.of(service.analyse(csv ? request.withoutReason() : request)) : Optional.empty();
        Optional<Analysis> analysis = reply.map(AnalyseReply::analysis);
        Optional<ReviewReply> reviewed = review ? Optional.of(review(file, replay, grades.size())) : Optional.empty();
        grades.add(file, replay, analysis, reviewed.map(ReviewReply::review));
        if (!csv) {
            answer(file, replay, deal, reply, reviewed);
        }
        String about = csv || hasFolder ? Inputs.label(file) + ": " : "";
        analysis.flatMap(Analysis::stop).ifPresent(stop -> console.message(about + StopWords.explain(stop)));
        notices.forEach(notice -> console.message(Inputs.label(file) + ": " + FlagWords.of(notice)));
        boolean drawExplained = notices.stream().anyMatch(notice -> notice.code() == Code.OTHER_DRAW);
        if (isForeign(replay) && fault.isPresent() && !options.has(Option.DRAW) && !drawExplained) {
            console.message(
                    Inputs.label(file) + " was played at " + replay.deal().rules() + "; if that is wrong, give --draw");
        } else if (isForeign(replay) && log.takesStandardOutput()) {
            console.message(Inputs.label(file) + " is in " + replay.notation() + " notation");
        }
        watch.show(deal, replay.game().moves(), console);

        return fault.isEmpty() ? ExitStatus.DONE : ExitStatus.REFUTED;
    }

    private ReviewReply review(String file, Replay replay, int done) {
        try (StatusLine status = new StatusLine(console, true)) {
            ReviewRequest request = ReviewRequest.of(replay.played(), options);
            return service.review(
                    csv ? request.withoutHindsight() : request,
                    (share, chances) -> status.update(() -> "Reviewing log " + (done + 1) + ", "
                            + Math.round(100 * share) + "%: " + Inputs.label(file)));
        }
    }

    private void answer(
            String file,
            Replay replay,
            PartialDeal deal,
            Optional<AnalyseReply> analysis,
            Optional<ReviewReply> reviewed) {
        if (json) {
            console.println(ReplayJson.of(file, replay, analysis, reviewed));
        } else if (log.takesStandardOutput()) {
            replay.fault().ifPresent(found -> console.message(Inputs.label(file) + ": " + found));
        } else {
            print(file, replay, deal);
            reviewed.ifPresent(found -> ReviewPrinter.print(found, console));
            analysis.ifPresent(found -> new AnalysisPrinter(replay.game(), deal, found.analysis(), found.loss())
                    .print(isSingle(), console));
        }
    }

    /** Whether the moves are in another program's notation. */
    private static boolean isForeign(Replay replay) {
        return replay.notation() != Notation.KLONDIKE;
    }

    private void print(String file, Replay replay, PartialDeal deal) {
        Game game = replay.game();
        if (boards) {
            console.show(deal.mask(MovePrinter.heading(replay.deal())));
            MovePrinter.print(deal, game.moves(), true, console);
        }
        String summary = replay.fault()
                .map(fault -> "invalid: " + fault)
                .orElseGet(() -> "valid, " + Words.result(game.isWon()) + ", score " + game.score() + ", "
                        + MoveCounts.of(game.moves()));
        console.println(Inputs.label(file) + ": " + summary
                + (isForeign(replay) ? " [" + replay.notation() + " notation]" : ""));
        if (replay.fault().isPresent() && isSingle()) {
            console.show("\nThe board there, after " + Words.count(game.moveCount(), "move") + ":\n\n"
                    + deal.mask(DealFormat.BOARD.write(game.position())));
        }
    }
}
