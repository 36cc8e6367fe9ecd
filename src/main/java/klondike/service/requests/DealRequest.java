package klondike.service.requests;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.format.DealFormat;
import klondike.format.played.PlayedGame;
import klondike.format.text.Line;
import klondike.service.options.DifficultyRange;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.solver.Limits;
import klondike.wording.Words;

/**
 * Asks for a deal in some format, or for the winnable deals from its seed on.
 *
 * @param winnable how many of those; 0 for the text of {@code start}
 */
public record DealRequest(
        Deal start, Limits limits, Optional<DealFormat> format, long winnable, Optional<DifficultyRange> difficulty) {
    public static final Option WINNABLE =
            Option.of("winnable", Option.Value.NUMBER, "N", "List the first N winnable seeds, from the deal on.");
    private static final Option DIFFICULTY = Option.of(
            "difficulty", Option.Value.TEXT, "LOW..HIGH", "List only winnable deals so rated, within 0..100.");
    private static final Option FORMAT = Option.of(
            "format",
            Option.Value.TEXT,
            "FORMAT",
            "One of board, line, pysol, json, digits, exact. Default: board, or in a list the seeds.",
            (Object[]) DealFormat.values());
    public static final List<Option> OPTIONS = Option.withRulesAndLimits(Option.ORDER, FORMAT, WINNABLE, DIFFICULTY);

    public static DealRequest of(PlayedGame game, Options given) {
        long count = given.has(WINNABLE) ? given.wholeNumber(WINNABLE) : 0;
        if (given.has(WINNABLE) && count < 1) {
            throw new UserError(WINNABLE, " takes a count of 1 or more, not " + count);
        }
        if (given.has(DIFFICULTY) && count == 0) {
            throw new UserError(DIFFICULTY, " filters a list; add ", WINNABLE, " N, or have check rate one deal");
        }
        return new DealRequest(
                game.current(),
                given.limits(),
                given.text(FORMAT).map(DealRequest::formatNamed),
                count,
                given.text(DIFFICULTY).map(DifficultyRange::parse));
    }

    private static DealFormat formatNamed(String name) {
        return Stream.of(DealFormat.values())
                .filter(format -> format.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new UserError(
                        FORMAT, " is " + Words.list(FORMAT.choices(), "or") + ", not " + Line.quote(name)));
    }

    /** The seeds to try. */
    public SeedRange seeds() {
        return SeedRange.from(
                start.seed().orElseThrow(() -> new UserError(WINNABLE, " counts on from a seed, such as 1")));
    }
}
