package klondike.advice;

import java.util.Optional;
import klondike.Game;
import org.jspecify.annotations.Nullable;

/** A game that a {@link Referee} has seen to its end. Immutable. */
public final class Ruling {
    private final Game game;
    private final Ending ending;
    private final @Nullable String fault;
    private final @Nullable Throwable cause;

    Ruling(Game game, Ending ending) {
        this(game, ending, null, null);
    }

    Ruling(Game game, Ending ending, @Nullable String fault, @Nullable Throwable cause) {
        this.game = game;
        this.ending = ending;
        this.fault = fault;
        this.cause = cause;
    }

    /** {@return the game after its last legal move} */
    public Game game() {
        return game;
    }

    /** {@return why it ended} */
    public Ending ending() {
        return ending;
    }

    /** {@return what the player did wrong, in words, unless it won or resigned} The wording may change. */
    public Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    /**
     * {@return the game, if the player won or resigned}
     *
     * @throws IllegalStateException if there is a {@link #fault}; anything that the player threw is its cause
     */
    public Game orElseThrow() {
        if (fault != null) {
            throw new IllegalStateException("the player " + fault, cause);
        }
        return game;
    }

    @Override
    public String toString() {
        return ending + (fault == null ? "" : ": " + fault);
    }
}
