package klondike.play;

import java.util.Optional;
import klondike.Game;
import klondike.format.played.PartialDeal;
import klondike.play.scene.Message;

/** Saves a game while it is played. The controller calls it after every change. */
public interface Journal {
    /** Saves the game, and returns anything that the player should be told, such as that saving failed. */
    Optional<Message> keep(PartialDeal deal, Game game);
}
