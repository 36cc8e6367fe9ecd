package klondike.service;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Goal;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Advisor;
import klondike.advice.Peek;
import klondike.format.Code;
import klondike.format.played.PartialDeal;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.service.replies.Choice;
import klondike.service.replies.HintReply;
import klondike.service.requests.HintRequest;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Stop;
import klondike.solver.Verdict;
import klondike.solver.inquiry.SureLine;
import klondike.wording.AdviceWords;
import klondike.wording.OddsWords;

/** Answers from every card that a deal names, seen or not. */
final class Peeking {
    private Peeking() {}

    static HintReply hint(HintRequest request, Solver solver) {
        PlayerView view = request.view();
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
    static boolean isDecidedWithout(PlayerView view) {
        if (view.unseen().isEmpty()) {
            return true;
        }
        boolean knowsTalon =
                Stream.concat(view.waste().stream(), view.stock().stream()).allMatch(Optional::isPresent);
        boolean decided = knowsTalon && view.rules().goal().equals(Goal.PROGRESS);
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

    /** For a win that is sure however the unknown cards lie, a line as far as the next of them. */
    static Optional<List<Move>> sureLine(PlayerView view, Odds odds, Solver solver) {
        return odds.verdict() == Verdict.WINNABLE ? Optional.of(SureLine.of(view, odds, solver)) : Optional.empty();
    }
}
