package klondike.service.requests;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.Game;
import klondike.Goal;
import klondike.PlayerView;
import klondike.advice.BlindPlayer;
import klondike.format.Code;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.solver.Limits;

/**
 * Asks for the next move.
 *
 * @param view the cards that the answer may use
 * @param undo the game, if its player may undo
 */
public record HintRequest(
        PlayerView view, Optional<Game> undo, Limits limits, BlindPlayer player, boolean peek, boolean all) {
    public static final Option PEEK =
            Option.toggle("peek", "Look at every card, and give a move that provably keeps the win.");
    public static final Option UNDO = Option.toggle(
            "undo",
            "For a game with undo: say how far to go back and what to play, until the deal is won or proved lost.");
    private static final Option ALL = Option.toggle(
            "all",
            "List every choice with its chance, best first. When peeking, list every legal move with its verdict.");
    public static final List<Option> OPTIONS = Option.withRulesAndLimits(
            Option.SCORING, Option.ORDER, ALL, PEEK, UNDO, Option.UNSEEN_STOCK, Option.EFFORT, Option.JSON);

    public static HintRequest of(PlayedGame game, Options given, Consumer<Problem> notices) {
        boolean peek = given.has(PEEK);
        boolean undo = given.has(UNDO);
        for (Option other : List.of(PEEK, ALL, Option.EFFORT)) {
            given.refuseBoth(UNDO, other);
        }
        if (peek && given.has(Option.EFFORT)) {
            throw new UserError(
                    Option.EFFORT,
                    " is for a hint without ",
                    PEEK,
                    "; a peek is limited by ",
                    Option.MAX_NODES,
                    " and ",
                    Option.TIMEOUT);
        }
        if (peek && given.has(Option.UNSEEN_STOCK)) {
            throw new UserError(PEEK, " looks at every card, so it cannot go with ", Option.UNSEEN_STOCK);
        }
        if (!peek && !undo && given.has(Option.MAX_NODES)) {
            notices.accept(Problem.of(
                    Code.IGNORED,
                    Option.MAX_NODES,
                    " applies only with ",
                    PEEK,
                    "; for a quicker hint, give ",
                    Option.TIMEOUT,
                    " or lower ",
                    Option.EFFORT));
        }
        if (given.has(ALL) && game.position().rules().goal().equals(Goal.PROGRESS)) {
            throw new UserError(ALL, " cannot judge progress, which counts from the position that is asked about");
        }
        PlayerView view =
                peek ? game.untilWon().named() : undo || given.has(Option.UNSEEN_STOCK) ? game.seen() : game.known();
        Limits limits = given.limits();
        BlindPlayer player = given.player();
        return new HintRequest(
                view,
                undo ? Optional.of(game.game()) : Optional.empty(),
                limits,
                limits.timeout().map(player::withTimeout).orElse(player),
                peek,
                given.has(ALL));
    }
}
