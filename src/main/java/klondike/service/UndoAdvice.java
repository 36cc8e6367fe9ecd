package klondike.service;

import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Game;
import klondike.PlayerView;
import klondike.advice.Loss;
import klondike.service.replies.Choice;
import klondike.service.replies.HintReply;
import klondike.solver.Odds;
import klondike.solver.Solver;
import klondike.solver.UndoHint;
import klondike.solver.Verdict;
import klondike.wording.LossWords;
import klondike.wording.UndoWords;
import klondike.wording.UnseenLossWords;

/** The hint for a player who may undo: how far to go back, and what to play then. */
final class UndoAdvice {
    /** The nodes for finding the cards to blame for a loss that is proved already. */
    private static final int REASON_NODES = 50_000;

    private UndoAdvice() {}

    static HintReply of(Game game, List<Card> unlearnt, Solver solver) {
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
}
