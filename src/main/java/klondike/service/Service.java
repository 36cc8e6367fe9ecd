package klondike.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.advice.Advisor;
import klondike.advice.Analysis;
import klondike.advice.Difficulty;
import klondike.advice.Hint;
import klondike.advice.Loss;
import klondike.advice.Peek;
import klondike.advice.WinnableDeals;
import klondike.deal.Deal;
import klondike.format.Code;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.service.options.DifficultyRange;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.service.replies.AnalyseReply;
import klondike.service.replies.CheckReply;
import klondike.service.replies.Choice;
import klondike.service.replies.DealReply;
import klondike.service.replies.HintReply;
import klondike.service.replies.PositionReply;
import klondike.service.replies.ReviewReply;
import klondike.service.replies.SolveReply;
import klondike.service.replies.VerifyReply;
import klondike.service.requests.AnalyseRequest;
import klondike.service.requests.CheckRequest;
import klondike.service.requests.DealRequest;
import klondike.service.requests.HintRequest;
import klondike.service.requests.PositionRequest;
import klondike.service.requests.ReviewRequest;
import klondike.service.requests.SolveRequest;
import klondike.service.requests.VerifyRequest;
import klondike.solver.Limits;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Stop;
import klondike.solver.UndoHint;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import klondike.solver.inquiry.SureLine;
import klondike.wording.AdviceWords;
import klondike.wording.LossWords;
import klondike.wording.OddsWords;
import klondike.wording.UndoWords;
import klondike.wording.UnseenLossWords;
import klondike.wording.Words;

/**
 * Answers the questions of every door: the commands, {@code serve}, the game's coach and the JavaScript package. All the
 * searches for one answer share its limits.
 */
public final class Service {
    private static final int MOST_SOLVERS = 8;

    /** The nodes for finding the cards to blame for a loss that is proved already. */
    private static final int REASON_NODES = 50_000;

    /** The most deals in one reply. */
    private static final int MOST_DEALS = 10_000;

    /** A solver for each recent set of limits, because a new one must first allocate its buffers. */
    private final Map<Limits, Solver> solvers = new HashMap<>();

    public CheckReply check(CheckRequest request) {
        PlayedGame game = request.game();
        Solver solver = solver(request.limits());
        if (!isDecidedWithout(game.named())) {
            Odds odds = solver.odds(game.named());
            return new CheckReply(request, Finding.of(odds), Optional.of(odds), sureLine(game.named(), odds, solver));
        }
        Inquiry inquiry = new Inquiry(Inquiry.Length.ANY, false, request.proof());
        return new CheckReply(
                request,
                inquiry.answer(game.current().position(), solver, progress -> {}),
                Optional.empty(),
                Optional.empty());
    }

    private static Optional<List<Move>> sureLine(PlayerView view, Odds odds, Solver solver) {
        return odds.verdict() == Verdict.WINNABLE ? Optional.of(SureLine.of(view, odds, solver)) : Optional.empty();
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
            return hintWithUndo(request.undo().get(), request.view().unseen(), solver(request.limits()));
        }
        if (request.peek()) {
            return peek(request);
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

    private static HintReply hintWithUndo(Game game, List<Card> unlearnt, Solver solver) {
        UndoHint hint = solver.hintWithUndo(game, unlearnt);
        Game kept = game.restart().play(game.moves().subList(0, game.moveCount() - hint.undo()));
        String reason = hint.verdict() == Verdict.UNWINNABLE
                ? whyLost(PlayerView.hidingOnly(game.restart().position(), unlearnt), solver)
                : "";
        return new HintReply(
                Choice.of(PlayerView.hidingOnly(kept.position(), unlearnt), hint.line(), hint.verdict()),
                (UndoWords.outlook(hint, unlearnt.size()) + " " + reason).strip(),
                Optional.empty(),
                false,
                hint.stop(),
                Optional.of(new HintReply.GoingBack(hint, UndoWords.wayBack(game, hint.undo()))));
    }

    /** The reason for a loss that is proved. It names no unseen card. */
    private static String whyLost(PlayerView view, Solver solver) {
        if (view.rules().isChallenge()) {
            return "No line of play meets the goal in time.";
        }
        if (view.unseen().size() <= 1) {
            return String.join(" ", new LossWords(Loss.explain(view.arrange(view.unseen()), solver)).paragraphs());
        }
        Odds odds = solver.withOneBudget(REASON_NODES).odds(view);
        return Optional.of(odds)
                .filter(found -> found.verdict() == Verdict.UNWINNABLE)
                .flatMap(found -> new UnseenLossWords(view, found).reason())
                .orElse("Every line of play comes to a dead end.");
    }

    private HintReply peek(HintRequest request) {
        PlayerView view = request.view();
        Solver solver = solver(request.limits()).withOneBudget();
        Choice best;
        String outlook;
        Optional<Stop> stop;
        if (isDecidedWithout(view)) {
            Peek peek = new Advisor(solver).peek(view.arrange(view.unseen()));
            best = Choice.of(view, peek.line(), peek.result().verdict());
            outlook = AdviceWords.of(peek);
            stop = peek.result() instanceof Result.Unknown unknown ? Optional.of(unknown.stop()) : Optional.empty();
        } else {
            Odds odds = solver.odds(view);
            best = Choice.of(view, sureLine(view, odds, solver).orElse(List.of()), odds.verdict());
            outlook = OddsWords.of(view, odds);
            stop = odds.stop();
        }
        Optional<List<Choice>> moves = request.all()
                ? Optional.of(view.legalMoves().stream()
                        .map(move -> Choice.of(view, List.of(move), verdictAfter(move, best, solver)))
                        .toList())
                : Optional.empty();
        return new HintReply(best, outlook, moves, false, stop, Optional.empty());
    }

    /**
     * Whether it makes no difference how the unseen cards lie. A search for progress ends at the first card that it turns, so it
     * needs none that is face down. Any other challenge is refused unless every card is known.
     */
    private static boolean isDecidedWithout(PlayerView view) {
        boolean knowsTalon =
                Stream.concat(view.waste().stream(), view.stock().stream()).allMatch(Optional::isPresent);
        boolean decided =
                view.unseen().isEmpty() || knowsTalon && view.rules().goal().equals(Goal.PROGRESS);
        if (!decided && view.rules().isChallenge()) {
            throw new UserError(Problem.of(
                    Code.NEEDS_CARDS,
                    "a challenge needs every card, or for progress those of the stock and the waste"));
        }
        return decided;
    }

    /** The verdict on a move, given the best choice in the same position. */
    private static Verdict verdictAfter(Move move, Choice best, Solver solver) {
        Verdict before = best.verdict().orElseThrow();
        if (before == Verdict.UNWINNABLE || best.line().indexOf(move) == 0) {
            return before;
        }
        List<Card> unknown = best.view().unseen();
        Position position = best.view().arrange(unknown);
        if (unknown.isEmpty()) {
            return solver.solve(position.play(move)).verdict();
        }
        return Collections.disjoint(PartialDeal.turnedBy(position, move), unknown)
                ? solver.odds(PlayerView.hidingOnly(position.play(move), unknown))
                        .verdict()
                : Verdict.UNKNOWN;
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

    /** After each move, {@code progress} is given the share that is done. */
    public ReviewReply review(ReviewRequest request, DoubleConsumer progress) {
        Game game = request.game().game();
        return new ReviewReply(
                game,
                request.player().review(game, request.game().seenAtStart(), progress),
                request.hindsight().map(hindsight -> analyse(hindsight).analysis()));
    }

    public PositionReply position(PositionRequest request) {
        PlayedGame game = request.fix().map(fix -> fix.applyTo(request.game())).orElse(request.game());
        return new PositionReply(game, request.unseenStock() ? game.seen() : game.known());
    }

    public VerifyReply verify(VerifyRequest request) {
        return new VerifyReply(request.proof(), request.proof().flaw());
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
