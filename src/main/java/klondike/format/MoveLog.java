package klondike.format;

import java.util.List;
import klondike.Game;
import klondike.Move;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.spelling.Rule;

/** Writes move logs. {@link GameReader#replay} reads them, in this and every later release. */
public final class MoveLog {
    private MoveLog() {}

    /**
     * {@return the log of a game: its deal and rules, every move, and its result, score and move count}
     *
     * @param deal where the game starts
     * @param moves the moves from there
     * @throws klondike.IllegalMoveException if a move is illegal
     */
    public static String write(Deal deal, List<Move> moves) {
        Game game = Game.of(deal.position()).play(moves);
        StringBuilder log = new StringBuilder(headers(deal));
        moves.forEach(move -> log.append(move).append('\n'));
        return log + "result: " + result(game) + "\nscore: " + game.score() + "\nmoves: " + game.moveCount() + "\n";
    }

    /**
     * {@return the lines that start a log, and are a valid log by themselves}
     *
     * @param deal where the game starts
     */
    public static String headers(Deal deal) {
        boolean foreign = deal.seed()
                .filter(seed -> seed.numbering() != Numbering.DEFAULT)
                .isPresent();
        String start = foreign ? "# " + deal.name() + "\ndeal: " + deal.position() : "deal: " + deal.name();
        return start + "\n" + Rule.headers(deal.rules());
    }

    /** The word for a game in the {@code result:} header. */
    static String result(Game game) {
        return game.isWon() ? "won" : "unfinished";
    }
}
