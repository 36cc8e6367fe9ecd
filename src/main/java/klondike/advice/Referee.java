package klondike.advice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Refusal;
import klondike.spelling.Rule;

/**
 * Has a {@link Player} play a game. It shows the player nothing but views, checks each move by the rules, and ends a game
 * that goes wrong; see {@link Ending}. Immutable and thread-safe.
 */
public final class Referee {
    /**
     * How often a player is asked about one position. A single return does not show a loop, since a player with a memory or
     * with random moves may choose differently the next time.
     */
    private static final int MAX_VISITS = 20;

    /** Ends a game that wanders among so many positions that none of them comes back often. A win takes a few hundred. */
    private static final int MAX_MOVES = 10_000;

    private final Function<Game, PlayerView> viewer;

    /** Makes a referee who shows {@link PlayerView#knownIn}, in which the stock is known unless the passes are limited. */
    public Referee() {
        this(PlayerView::knownIn);
    }

    private Referee(Function<Game, PlayerView> viewer) {
        this.viewer = viewer;
    }

    /** {@return a referee who shows only {@link PlayerView#seenIn}, under any rules} */
    public Referee withUnseenStock() {
        return new Referee(PlayerView::seenIn);
    }

    /**
     * {@return the game that a player makes of a position, and why it ended} The player is called on this thread, and may
     * take as long as it likes. An exception or a stack overflow in it loses the game; any other {@link Error} is passed on.
     *
     * @param player the player
     * @param start any position
     */
    public Ruling play(Player player, Position start) {
        Objects.requireNonNull(player, "player");
        Rule.refuseChallenge(start.rules());
        Game game = Game.of(start);
        Map<Position, Integer> visits = new HashMap<>();
        while (!game.position().isWon()) {
            if (game.moveCount() == MAX_MOVES) {
                return new Ruling(game, Ending.TOO_LONG, "made " + MAX_MOVES + " moves without winning", null);
            }
            if (visits.merge(game.position(), 1, Integer::sum) > MAX_VISITS) {
                return new Ruling(game, Ending.LOOP, "came back to one position " + MAX_VISITS + " times", null);
            }
            PlayerView view = viewer.apply(game);
            List<Move> line;
            try {
                line = player.choose(view);
                if (line == null) {
                    return new Ruling(game, Ending.ERROR, "returned null", null);
                }
                // The list is the player's own code too, so it is copied where a failure counts against the player.
                line = line.stream().limit(MAX_MOVES - game.moveCount()).toList();
            } catch (Exception | StackOverflowError thrown) {
                if (thrown instanceof InterruptedException) {
                    // Other JVM languages throw this without declaring it. The caller must still see the interrupt.
                    Thread.currentThread().interrupt();
                }
                return new Ruling(game, Ending.ERROR, "threw " + thrown, thrown);
            }
            if (line.isEmpty()) {
                return new Ruling(game, Ending.RESIGNED);
            }
            for (int i = 0; i < line.size() && !game.position().isWon(); i++) {
                Optional<Ruling> refused = check(game, line.get(i));
                if (refused.isPresent()) {
                    return refused.get();
                }
                game = game.play(line.get(i));
            }
        }
        return new Ruling(game, Ending.WON);
    }

    /** Returns the ruling that ends the game, if this move cannot be played. */
    private static Optional<Ruling> check(Game game, Move move) {
        if (move == null) {
            return Optional.of(new Ruling(game, Ending.ERROR, "returned a null move", null));
        }
        return game.position()
                .refusal(move)
                .map(Refusal::message)
                .map(why -> new Ruling(game, Ending.ILLEGAL_MOVE, "played " + move + ": " + why, null));
    }
}
