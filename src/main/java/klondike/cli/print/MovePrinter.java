package klondike.cli.print;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Loss;
import klondike.cli.io.Console;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.format.played.PartialDeal;
import klondike.spelling.Respelling;
import klondike.spelling.Rule;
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
        Rule.headers(deal.rules()).lines().forEach(header -> text.append(Words.capitalised(header) + "\n"));
        return text + "\n" + board + "\n";
    }

    public static void print(Position start, List<Move> moves, boolean boards, Console console) {
        print(PartialDeal.whole(Deal.of(start)), moves, boards, console);
    }

    /** The same for a deal that may have unknown cards. A board shows each of them as {@code ??}. */
    public static void print(PartialDeal deal, List<Move> moves, boolean boards, Console console) {
        print(deal.filled().position(), moves, Narration::done, boards, text -> console.show(deal.mask(text)));
    }

    /** Prints moves that have not been made yet. It names no card that they would turn face up, and none that the view hides. */
    public static void printAdvice(PlayerView view, List<Move> moves, Console console) {
        Function<Card, String> spelling = card -> view.unseen().contains(card) ? "an unseen card" : card.toString();
        print(
                view.arrange(view.unseen()),
                moves,
                (position, move) -> Respelling.cards(Narration.planned(position, move), spelling),
                false,
                console::show);
    }

    private static void print(
            Position start,
            List<Move> moves,
            BiFunction<Position, Move, String> narrator,
            boolean boards,
            Consumer<String> out) {
        Position position = start;
        int number = 0;
        for (Move move : moves) {
            String line = String.format("%3s. %-8s", Integer.toString(++number), move);
            String remark = narrator.apply(position, move);
            out.accept(remark.isEmpty() ? line.stripTrailing() : line + " # " + remark);
            position = position.play(move);
            if (boards) {
                out.accept("\n" + DealFormat.BOARD.write(position) + "\n");
            }
        }
    }
}
