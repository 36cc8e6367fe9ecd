package klondike.service.requests;

import java.util.List;
import klondike.format.Code;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.solver.Limits;

/** Asks whether a game can be won. */
public record CheckRequest(PlayedGame game, Limits limits, boolean proof, boolean difficulty) {
    public static final List<Option> OPTIONS =
            Option.withRulesAndLimits(Option.ORDER, Option.PROOF, Option.DIFFICULTY, Option.JSON);

    public static CheckRequest of(PlayedGame game, Options given) {
        if (given.has(Option.DIFFICULTY) && !game.deal().isWhole()) {
            throw new UserError(Problem.of(
                    Code.NEEDS_CARDS, Option.DIFFICULTY, " needs every card, and this deal has unknown ones"));
        }
        return new CheckRequest(game.untilWon(), given.limits(), given.has(Option.PROOF), given.has(Option.DIFFICULTY));
    }
}
