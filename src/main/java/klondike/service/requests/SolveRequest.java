package klondike.service.requests;

import java.util.List;
import klondike.deal.Deal;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.solver.Limits;
import klondike.solver.inquiry.Inquiry;

/**
 * Asks for a line, or why there is none.
 *
 * @param explains whether a loss is to come with its reason, which takes time to find
 */
public record SolveRequest(Deal deal, Limits limits, Inquiry inquiry, boolean explains) {
    private static final Option QUICK =
            Option.toggle("quick", "Give the first line found, without shortening it, and do not explain a loss.");
    private static final Option SHORTEST =
            Option.toggle("shortest", "Prove the fewest moves. That takes seconds or minutes.");
    public static final List<Option> OPTIONS = Option.withRulesAndLimits(
            Option.SCORING, Option.ORDER, QUICK, SHORTEST, Option.BEST, Option.PROOF, Option.JSON);

    public static SolveRequest of(PlayedGame game, Options given) {
        given.refuseBoth(QUICK, SHORTEST);
        Inquiry.Length length = given.has(SHORTEST)
                ? Inquiry.Length.SHORTEST
                : given.has(QUICK) ? Inquiry.Length.ANY : Inquiry.Length.SHORT;
        return new SolveRequest(
                game.untilWon().current(),
                given.limits(),
                new Inquiry(length, given.has(Option.BEST), given.has(Option.PROOF)),
                !given.has(QUICK));
    }

    public SolveRequest withoutReason() {
        return new SolveRequest(deal, limits, inquiry, false);
    }
}
