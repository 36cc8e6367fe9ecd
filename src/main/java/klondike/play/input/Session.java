package klondike.play.input;

import java.util.List;
import java.util.Optional;
import klondike.play.scene.Action;
import klondike.play.scene.Scene;

/** What a view shows and passes input to: a game, or a line to watch. All calls come from the view's one thread. */
public interface Session {
    Scene scene();

    /** The actions to offer, in order. */
    List<Action> actions();

    void perform(Action action);

    /** The selection through which the player moves cards; none if the game is only being watched. */
    Optional<Selection> selection();

    /** Does whatever is due, such as showing a hint that has been found. A view calls it many times a second. */
    void tick();

    /** Whether the player has quit. */
    boolean isClosed();
}
