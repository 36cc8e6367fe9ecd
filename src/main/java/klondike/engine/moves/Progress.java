package klondike.engine.moves;

import java.util.List;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Position;

/** Cuts a line down to a piece of advice. */
public final class Progress {
    private Progress() {}

    /** The moves of a line up to the first that leaves less work than there was at the start. */
    public static List<Move> first(Position start, List<Move> moves) {
        Position position = start;
        int played = 0;
        while (played < moves.size() && workLeft(position) >= workLeft(start)) {
            position = position.play(moves.get(played++));
        }
        return moves.subList(0, played);
    }

    /** The moves of a line up to the one that meets the goal, whatever the limit on moves; all of them if none does. */
    public static List<Move> toGoal(Position start, List<Move> moves) {
        if (!start.rules().isChallenge()) {
            return moves;
        }
        Game game = Game.of(start.withRules(start.rules().withUnlimitedMoves()));
        while (!game.isWon() && game.moveCount() < moves.size()) {
            game = game.play(moves.get(game.moveCount()));
        }
        return moves.subList(0, game.moveCount());
    }

    /**
     * Measures the distance from a win. Every piece of advice lowers it, so following the advice cannot loop. A card
     * that is turned face up, or leaves the stock and waste, outweighs any number that come back from the foundations.
     */
    private static int workLeft(Position position) {
        int buried = position.stock().size()
                + position.waste().size()
                + position.columns().stream()
                        .mapToInt(column -> column.faceDown().size())
                        .sum();
        return buried * Card.pack().size() - position.cardsHome();
    }
}
