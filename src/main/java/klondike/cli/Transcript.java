package klondike.cli;

import java.util.ArrayList;
import java.util.List;
import klondike.Column;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.deal.Deal;
import klondike.format.DealFormat;

/** Prints a deal and its moves for a person to follow. The moves are in log notation, and the remarks are comments. */
final class Transcript {
    private Transcript() {}

    static String heading(Deal deal) {
        return "Deal: " + deal.name() + "\nDraw: " + deal.rules().draw() + "\n\n"
                + DealFormat.BOARD.write(deal.position()) + "\n";
    }

    static void print(Position start, List<Move> moves, boolean boards, Console console) {
        Position position = start;
        int number = 0;
        for (Move move : moves) {
            Position next = position.play(move);
            show(++number, move, remark(move, position, next, true), console);
            if (boards) {
                console.show("\n" + DealFormat.BOARD.write(next) + "\n");
            }
            position = next;
        }
    }

    /** Prints moves that have not been made yet, and so does not name a card that they would turn. */
    static void printAdvice(Position start, List<Move> moves, Console console) {
        Position position = start;
        int number = 0;
        for (Move move : moves) {
            Position next = position.play(move);
            show(++number, move, remark(move, position, next, false), console);
            position = next;
        }
    }

    private static void show(int number, Move move, String remark, Console console) {
        String line = String.format("%3s. %-8s", Integer.toString(number), move);
        console.show(remark.isEmpty() ? line.stripTrailing() : line + " # " + remark);
    }

    /** What a player should see happen, to know that they have not lost their place. */
    private static String remark(Move move, Position before, Position after, boolean revealing) {
        if (!(move instanceof Move.Transfer transfer)) {
            return after.wasteTop().map(card -> "shows " + card).orElse("");
        }
        List<String> remarks = new ArrayList<>();
        if (transfer.to() != Pile.FOUNDATION) {
            remarks.add(before.column(transfer.to())
                    .top()
                    .map(card -> "onto " + card)
                    .orElse("into the empty column"));
        }
        if (transfer.from().isColumn()) {
            Column left = after.column(transfer.from());
            if (left.faceDown().size()
                    < before.column(transfer.from()).faceDown().size()) {
                remarks.add("turns " + (revealing ? left.top().orElseThrow() : "a card"));
            }
        }
        return String.join(", ", remarks);
    }
}
