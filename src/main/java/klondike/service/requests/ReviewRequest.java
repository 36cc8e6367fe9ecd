package klondike.service.requests;

import java.util.List;
import java.util.Optional;
import klondike.advice.BlindPlayer;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;

/**
 * Asks for the mistakes and the luck of a game.
 *
 * @param hindsight the analysis to add, which looks at every card
 */
public record ReviewRequest(PlayedGame game, BlindPlayer player, Optional<AnalyseRequest> hindsight) {
    public static final List<Option> OPTIONS = Option.withRulesAndLimits(Option.SCORING, Option.ORDER, Option.EFFORT);

    public static ReviewRequest of(PlayedGame game, Options given) {
        return new ReviewRequest(
                game,
                given.player(),
                Optional.of(AnalyseRequest.of(game, given).withoutReason())
                        .filter(analysis -> game.deal().isWhole()));
    }

    public ReviewRequest withoutHindsight() {
        return new ReviewRequest(game, player, Optional.empty());
    }
}
