package klondike.advice;

import java.util.List;
import java.util.Optional;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.blind.BlindSearch;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;

/**
 * Plays without undo, and without seeing the face-down cards. It decides from a {@link PlayerView}, which does not hold
 * their order, and the same view always gets the same answer.
 *
 * <p>Immutable and thread-safe. It searches on the calling thread; if that is interrupted, it gives the best move so far.
 */
public final class BlindPlayer {
    private static final int DEFAULT_EFFORT = 400;
    private static final int MAX_EFFORT = 1_000_000;

    /** The limits for solving a view that hides nothing. A timeout would make the answer depend on the machine. */
    private static final Limits ENDGAME = Limits.DEFAULT.withMaxNodes(100_000);

    private final int effort;

    /** Makes a player with the default effort, 400. A game takes it under a second. */
    public BlindPlayer() {
        this(DEFAULT_EFFORT);
    }

    private BlindPlayer(int effort) {
        this.effort = effort;
    }

    /**
     * {@return a player that trades time for strength differently}
     *
     * @param samples the most arrangements of the face-down cards that are tried for one move
     * @throws IllegalArgumentException unless it is 1 to 1,000,000
     */
    public BlindPlayer withEffort(int samples) {
        if (samples < 1 || samples > MAX_EFFORT) {
            throw new IllegalArgumentException("the effort is 1 to " + MAX_EFFORT + ", not " + samples);
        }
        return new BlindPlayer(samples);
    }

    /** {@return the most arrangements of the face-down cards that are tried for one move} */
    public int effort() {
        return effort;
    }

    /**
     * {@return this player's next move, and its chance of winning the game} Following its hints never loops.
     *
     * @param view what the player sees
     */
    public Hint hint(PlayerView view) {
        return endgame(view).orElseGet(() -> {
            BlindSearch search = new BlindSearch(view);
            List<Move> line = search.choose(effort);
            return new Hint(line, line.isEmpty() ? 0 : search.chance());
        });
    }

    /**
     * {@return the game that following the hints gives, until it is won or no move makes progress} The rules have accepted
     * each of its moves.
     *
     * @param start any position; each choice is made from the view alone
     */
    public Game play(Position start) {
        Game game = Game.of(start);
        for (List<Move> line; !(line = choose(PlayerView.of(game.position()))).isEmpty(); ) {
            game = game.play(line);
        }
        return game;
    }

    private List<Move> choose(PlayerView view) {
        return endgame(view).map(Hint::line).orElseGet(() -> new BlindSearch(view).choose(effort));
    }

    /**
     * Asks the solver when at most one card is face down: that card is known by elimination, so the answer is certain.
     */
    private static Optional<Hint> endgame(PlayerView view) {
        if (view.unseen().size() > 1) {
            return Optional.empty();
        }
        Peek peek = new Advisor(new Solver(ENDGAME)).peek(view.arrange(view.unseen()));
        return peek.result() instanceof Result.Unknown
                ? Optional.empty()
                : Optional.of(new Hint(peek.line(), peek.result() instanceof Result.Winnable ? 1 : 0));
    }
}
