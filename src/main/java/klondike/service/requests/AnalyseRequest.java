package klondike.service.requests;

import java.util.List;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.solver.Limits;

/**
 * Asks at which move a game was lost.
 *
 * @param explains whether the first lost position is to come with its reason, which takes time to find
 */
public record AnalyseRequest(PlayedGame game, Limits limits, boolean explains) {
    public static final List<Option> OPTIONS = Option.withRulesAndLimits(Option.SCORING, Option.ORDER);

    public static AnalyseRequest of(PlayedGame game, Options given) {
        return new AnalyseRequest(game, given.limits(), game.deal().isWhole());
    }

    public AnalyseRequest withoutReason() {
        return new AnalyseRequest(game, limits, false);
    }
}
