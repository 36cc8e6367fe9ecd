package klondike.cli;

import java.util.List;
import java.util.function.BiFunction;
import klondike.Move;
import klondike.Position;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.wording.Narration;

/** Prints a deal and its moves for a person to follow. The moves are in log notation, and the remarks are comments. */
final class Transcript {
    private Transcript() {}

    static String heading(Deal deal) {
        return "Deal: " + deal.name() + "\nDraw: " + deal.rules().draw() + "\n\n"
                + DealFormat.BOARD.write(deal.position()) + "\n";
    }

    static void print(Position start, List<Move> moves, boolean boards, Console console) {
        print(start, moves, Narration::done, boards, console);
    }

    /** Prints moves that have not been made yet, and so does not name a card that they would turn. */
    static void printAdvice(Position start, List<Move> moves, Console console) {
        print(start, moves, Narration::planned, false, console);
    }

    private static void print(
            Position start,
            List<Move> moves,
            BiFunction<Position, Move, String> narrator,
            boolean boards,
            Console console) {
        Position position = start;
        int number = 0;
        for (Move move : moves) {
            String line = String.format("%3s. %-8s", Integer.toString(++number), move);
            String remark = narrator.apply(position, move);
            console.show(remark.isEmpty() ? line.stripTrailing() : line + " # " + remark);
            position = position.play(move);
            if (boards) {
                console.show("\n" + DealFormat.BOARD.write(position) + "\n");
            }
        }
    }
}
