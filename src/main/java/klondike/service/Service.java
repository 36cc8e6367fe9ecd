package klondike.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.advice.Advisor;
import klondike.advice.Analysis;
import klondike.advice.Difficulty;
import klondike.advice.Hint;
import klondike.advice.Loss;
import klondike.advice.Review;
import klondike.advice.WinnableDeals;
import klondike.deal.Deal;
import klondike.format.played.PlayedGame;
import klondike.picture.TableReader;
import klondike.service.options.DifficultyRange;
import klondike.service.options.UserError;
import klondike.service.replies.AnalyseReply;
import klondike.service.replies.CheckReply;
import klondike.service.replies.Choice;
import klondike.service.replies.DealReply;
import klondike.service.replies.HintReply;
import klondike.service.replies.PositionReply;
import klondike.service.replies.ReadReply;
import klondike.service.replies.ReviewReply;
import klondike.service.replies.SolveReply;
import klondike.service.replies.VerifyReply;
import klondike.service.requests.AnalyseRequest;
import klondike.service.requests.CheckRequest;
import klondike.service.requests.DealRequest;
import klondike.service.requests.HintRequest;
import klondike.service.requests.PositionRequest;
import klondike.service.requests.ReadRequest;
import klondike.service.requests.ReviewRequest;
import klondike.service.requests.SolveRequest;
import klondike.service.requests.VerifyRequest;
import klondike.solver.Limits;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import klondike.wording.AdviceWords;
import klondike.wording.Words;

/**
 * Answers the questions of every door: the commands, {@code serve}, the game's coach and the JavaScript package. All the
 * searches for one answer share its limits.
 */
public final class Service {
    private static final int MOST_SOLVERS = 8;

    /** The most deals in one reply. */
    private static final int MOST_DEALS = 10_000;

    /** A solver for each recent set of limits, because a new one must first allocate its buffers. */
    private final Map<Limits, Solver> solvers = new HashMap<>();

    public CheckReply check(CheckRequest request) {
        PlayedGame game = request.game();
        Solver solver = solver(request.limits());
        if (!Peeking.isDecidedWithout(game.named())) {
            Odds odds = solver.odds(game.named());
            return new CheckReply(
                    request, Finding.of(odds), Optional.of(odds), Peeking.sureLine(game.named(), odds, solver));
        }
        Inquiry inquiry = new Inquiry(Inquiry.Length.ANY, false, request.proof());
        return new CheckReply(
                request,
                inquiry.answer(game.current().position(), solver, progress -> {}),
                Optional.empty(),
                Optional.empty());
    }

    /** While the shortest line is searched for, {@code progress} is given the best so far. */
    public SolveReply solve(SolveRequest request, Consumer<Result.Winnable> progress) {
        Position position = request.deal().position();
        Solver solver = solver(request.limits()).onEveryCore().withOneBudget();
        Finding found = request.inquiry().answer(position, solver, progress);
        return new SolveReply(
                request,
                found,
                explainIf(request.explains() && found.verdict() == Verdict.UNWINNABLE, position, solver));
    }

    public HintReply hint(HintRequest request) {
        if (request.undo().isPresent()) {
            return UndoAdvice.of(request.undo().get(), request.view().unseen(), solver(request.limits()));
        }
        if (request.peek()) {
            return Peeking.hint(request, solver(request.limits()).withOneBudget());
        }
        PlayerView view = request.view();
        Optional<List<Hint>> choices =
                request.all() ? Optional.of(request.player().choices(view)) : Optional.empty();
        // Under Vegas scoring the first choice has the chance that its line leaves, which may be less than the hint's.
        Hint hint = choices.filter(all -> view.rules().scoring() != Scoring.VEGAS)
                .flatMap(all -> all.stream().findFirst())
                .orElseGet(() -> request.player().hint(view));
        return new HintReply(
                Choice.of(view, hint),
                AdviceWords.of(view, hint),
                choices.map(all ->
                        all.stream().map(choice -> Choice.of(view, choice)).toList()),
                hint.isCutShort(),
                Optional.empty(),
                Optional.empty());
    }

    public AnalyseReply analyse(AnalyseRequest request) {
        Game game = request.game().game();
        Solver solver = solver(request.limits()).withOneBudget();
        Analysis analysis =
                new Advisor(solver).analyse(game, request.game().deal().unknown());
        Position lost = game.restart()
                .play(game.moves().subList(0, analysis.firstLost().orElse(0)))
                .position();
        return new AnalyseReply(
                analysis, explainIf(request.explains() && analysis.firstLost().isPresent(), lost, solver));
    }

    public ReviewReply review(ReviewRequest request, Headway progress) {
        Game game = request.game().game();
        Consumer<Review> told =
                soFar -> progress.report((double) soFar.chances().size() / (game.moveCount() + 1), soFar.chances());
        return new ReviewReply(
                game,
                request.player().onEveryCore().review(game, request.game().seenAtStart(), told),
                request.hindsight().map(hindsight -> analyse(hindsight).analysis()));
    }

    public PositionReply position(PositionRequest request) {
        PlayedGame game = request.fix().map(fix -> fix.applyTo(request.game())).orElse(request.game());
        return new PositionReply(game, request.unseenStock() ? game.seen() : game.known());
    }

    public VerifyReply verify(VerifyRequest request) {
        return new VerifyReply(request.proof(), request.proof().flaw());
    }

    public ReadReply read(ReadRequest request, Headway progress) {
        return PicturedGame.of(
                TableReader.read(request.picture(), share -> progress.report(share, List.of())), request.stock());
    }

    public DealReply deal(DealRequest request) {
        if (request.winnable() > MOST_DEALS) {
            throw new UserError(
                    "a reply lists at most " + Words.number(MOST_DEALS) + " ",
                    DealRequest.WINNABLE,
                    " deals; ask again from the last");
        }
        List<Deal> found = new ArrayList<>();
        if (request.winnable() > 0) {
            WinnableDeals finder =
                    winnable(request.seeds().deals(request.start().rules()), request);
            for (Optional<Deal> next; found.size() < request.winnable() && (next = finder.next()).isPresent(); ) {
                found.add(next.get());
            }
        }
        return new DealReply(request, found);
    }

    /** Picks the winnable deals of the wanted difficulty out of some candidates. */
    public WinnableDeals winnable(Iterator<Deal> candidates, DealRequest request) {
        DifficultyRange range = request.difficulty().orElse(new DifficultyRange(0, Difficulty.MAX));
        return new WinnableDeals(candidates, solver(request.limits()), range.easiest(), range.hardest());
    }

    private static Optional<Loss> explainIf(boolean wanted, Position position, Solver solver) {
        return wanted && !position.rules().isChallenge()
                ? Optional.of(Loss.explain(position, solver))
                : Optional.empty();
    }

    /** A coach's cancelled search may still be running when its next one starts, so this takes turns. */
    private synchronized Solver solver(Limits limits) {
        if (solvers.size() == MOST_SOLVERS && !solvers.containsKey(limits)) {
            solvers.clear();
        }
        return solvers.computeIfAbsent(limits, Solver::new);
    }
}
