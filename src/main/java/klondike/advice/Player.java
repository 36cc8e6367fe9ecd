package klondike.advice;

import java.util.List;
import klondike.Move;
import klondike.PlayerView;

/**
 * A bot: anything that chooses moves from what a player can see. A {@link Referee} has it play a game, and a study has it
 * play many. It may keep state and use chance.
 */
@FunctionalInterface
public interface Player {
    /**
     * {@return the next move, or several to be played in order, or none to give the game up}
     *
     * @param view what the player sees; a referee does not ask once the game is won
     */
    List<Move> choose(PlayerView view);
}
