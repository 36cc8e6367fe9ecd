package klondike.wording;

import java.util.List;
import klondike.Move;

/** The length of a list of moves, by kind of move. Other programs may not count draws or recycles, so all three are shown. */
public record MoveCounts(int cardMoves, int draws, int recycles) {
    public static MoveCounts of(List<Move> moves) {
        // Not by equals, whose first call on a record takes longer than most verdicts do.
        int draws = (int) moves.stream().filter(Move.Draw.class::isInstance).count();
        int recycles =
                (int) moves.stream().filter(Move.Recycle.class::isInstance).count();
        return new MoveCounts(moves.size() - draws - recycles, draws, recycles);
    }

    @Override
    public String toString() {
        return Words.count(cardMoves + draws + recycles, "move") + " (" + Words.count(cardMoves, "card move") + ", "
                + Words.count(draws, "draw") + ", " + Words.count(recycles, "recycle") + ")";
    }
}
