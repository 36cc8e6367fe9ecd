package klondike.play;

import java.util.Optional;
import klondike.Game;
import klondike.deal.Deal;
import klondike.play.scene.Message;

/** Is told of the game after every change. */
public interface Journal {
    /** Keeps the game, and returns anything that the player should know about that. */
    Optional<Message> keep(Deal deal, Game game);
}
