package klondike.advice;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.solver.BestLine;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Stop;

/** Advice that looks at the face-down cards, and so is proved. Thread-safe; interrupt its thread to cancel a call. */
public final class Advisor {
    /** Advice with more card moves than this is worth the time to shorten. */
    private static final int MOST_CARD_MOVES = 3;

    private final Solver solver;

    /**
     * Makes an advisor.
     *
     * @param solver decides each position, within its limits
     */
    public Advisor(Solver solver) {
        this.solver = Objects.requireNonNull(solver, "solver");
    }

    /**
     * {@return whether a position can be won, and the next moves of the win} Following this advice always ends in the win.
     * In a lost game under Vegas scoring, it ends with the most cards home that the solver finds within its limits.
     *
     * @param position any position
     */
    public Peek peek(Position position) {
        if (position.rules().isChallenge()) {
            return new Peek(position, solver.solveShort(position));
        }
        Result result = solver.solve(position);
        if (result instanceof Result.Unwinnable && position.rules().scoring() == Scoring.VEGAS) {
            BestLine best = solver.solveBest(position);
            return new Peek(position, result, best.home() > position.cardsHome() ? best.moves() : List.of());
        }
        return shortenIfLong(position, new Peek(position, result));
    }

    /**
     * The first win that the solver finds can have needless moves. Shortening it takes time, so that is done only when
     * the part that the player is shown is long.
     */
    private Peek shortenIfLong(Position position, Peek first) {
        long cardMoves =
                first.line().stream().filter(Move.Transfer.class::isInstance).count();
        return cardMoves > MOST_CARD_MOVES && solver.solveShort(position) instanceof Result.Winnable win
                ? new Peek(position, win)
                : first;
    }

    /**
     * {@return the move that lost a game, if one did} A lost game stays lost, so this bisects, and solves about ten positions.
     *
     * @param game the game, without the moves that were undone
     */
    public Analysis analyse(Game game) {
        return analyse(game, Set.of());
    }

    /**
     * {@return the same for a game with unknown cards} Each position gets the verdict of {@link Solver#odds}.
     *
     * @param game the game, with the unknown cards in their places in any order
     * @param unknown those cards
     * @throws IllegalArgumentException if the game has turned one
     */
    public Analysis analyse(Game game, Collection<Card> unknown) {
        List<Move> moves = game.moves();
        IntFunction<PlayerView> after = count -> PlayerView.hidingOnly(
                game.restart().play(moves.subList(0, count)).position(), unknown);
        int winnable = -1;
        int lost = moves.size() + 1;
        // The positions between those two that have been tried, and may depend on the unknown cards.
        TreeSet<Integer> open = new TreeSet<>();
        Optional<Stop> stop = Optional.empty();
        // The last position is tried first: if it is winnable, so is every one before it.
        for (int next = moves.size(); next > winnable && stop.isEmpty(); ) {
            Odds odds = solver.odds(after.apply(next));
            stop = odds.stop();
            switch (odds.verdict()) {
                case WINNABLE -> winnable = next;
                case UNWINNABLE -> lost = next;
                case UNKNOWN -> open.add(next);
            }
            // Narrow the gap below the first lost position to nothing, and then that above the last winnable one.
            int below = Math.max(winnable, Objects.requireNonNullElse(open.lower(lost), winnable));
            int above = Math.min(lost, Objects.requireNonNullElse(open.higher(winnable), lost));
            // With unknown cards, one position that is not plainly lost can use up the limit, so go back move by move.
            int earlier = unknown.isEmpty() ? (below + lost) >> 1 : lost - 1;
            next = lost - below > 1 ? earlier : (winnable + above) >> 1;
        }
        return new Analysis(
                winnable < 0 ? OptionalInt.empty() : OptionalInt.of(winnable),
                lost > moves.size() ? OptionalInt.empty() : OptionalInt.of(lost),
                winnable < 0 ? List.of() : keepWin(after.apply(winnable)),
                stop,
                lost - winnable == 1);
    }

    private List<Move> keepWin(PlayerView view) {
        return view.unseen().isEmpty()
                ? peek(view.arrange(List.of())).line()
                : solver.odds(view).line();
    }
}
