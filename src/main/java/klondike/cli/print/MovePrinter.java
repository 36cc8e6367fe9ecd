package klondike.cli.print;

import java.util.List;
import java.util.function.BiFunction;
import klondike.Move;
import klondike.Position;
import klondike.advice.Loss;
import klondike.cli.io.Console;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.format.text.RulesText;
import klondike.wording.Narration;
import klondike.wording.Words;

/** Prints a deal and its moves for a person to follow. The moves are in log notation, and the remarks are comments. */
public final class MovePrinter {
    private MovePrinter() {}

    /** The deal's name, a line for each setting of its rules, and its board. */
    public static String heading(Deal deal) {
        return heading(deal, DealFormat.BOARD.write(deal.position()));
    }

    /** The same for a lost deal, with its stuck cards marked. */
    public static String heading(Deal deal, Loss loss) {
        return heading(deal, LossPrinter.board(loss));
    }

    private static String heading(Deal deal, String board) {
        StringBuilder text = new StringBuilder("Deal: " + deal.name() + "\n");
        RulesText.settings(deal.rules())
                .forEach((name, value) -> text.append(Words.capitalised(name) + ": " + value + "\n"));
        return text + "\n" + board + "\n";
    }

    public static void print(Position start, List<Move> moves, boolean boards, Console console) {
        print(start, moves, Narration::done, boards, console);
    }

    /** Prints moves that have not been made yet, and so does not name a card that they would turn face up. */
    public static void printAdvice(Position start, List<Move> moves, Console console) {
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
