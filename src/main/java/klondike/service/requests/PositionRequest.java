package klondike.service.requests;

import java.util.List;
import java.util.Optional;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;

/** Asks where a game stands. */
public record PositionRequest(PlayedGame game, boolean unseenStock, Optional<Correction> fix) {
    private static final Option FIX = Option.of(
            "fix",
            Option.Value.TEXT,
            "CARDS",
            "A mistyped card and the real one, such as 7H 7D. They exchange names, in the deal and in every move.");
    public static final List<Option> OPTIONS = List.of(
            Option.DRAW,
            Option.PASSES,
            Option.NO_BACK,
            Option.GOAL,
            Option.MAX_MOVES,
            Option.SCORING,
            Option.ORDER,
            Option.UNSEEN_STOCK,
            FIX);

    public static PositionRequest of(PlayedGame game, Options given) {
        Optional<Correction> fix =
                given.text(FIX).map(names -> UserError.checking(FIX, () -> Correction.parse(names, game)));
        return new PositionRequest(game, given.has(Option.UNSEEN_STOCK), fix);
    }
}
