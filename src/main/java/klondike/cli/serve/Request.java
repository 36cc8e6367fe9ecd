package klondike.cli.serve;

import java.util.List;
import java.util.Map;
import klondike.cli.io.UserError;
import klondike.format.FormatException;
import klondike.format.GameReader;

/**
 * One question to the server.
 *
 * @param deal a seed or the text of a deal, and never the name of a file
 * @param played the moves that follow the deal, in log notation
 * @param flags the other keys, each with a {@code Boolean} or the text of its value
 */
public record Request(String command, String deal, List<String> played, Map<String, Object> flags) {
    /** Reads the deal and plays the moves. Throws {@link UserError} if either fails. */
    public PlayedGame game(GameReader reader) {
        try {
            return new PlayedGame(reader.resume(deal), played);
        } catch (FormatException wrong) {
            throw new UserError("deal: " + (deal.contains("\n") ? wrong.getMessage() : wrong.problem()));
        }
    }
}
