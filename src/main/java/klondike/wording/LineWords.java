package klondike.wording;

import java.util.ArrayList;
import java.util.List;
import klondike.Column;
import klondike.Game;
import klondike.Move;
import klondike.Position;

/** A line of advice in words. It names no card that the line turns. */
public final class LineWords {
    /** Of a line with more steps than this, such as a sure win's, only the first few are told in brief. */
    private static final int MOST_STEPS = 12;

    private static final int FIRST_STEPS = 3;

    private LineWords() {}

    /** Such as "turn the stock 2 times, then 7H from the waste onto 8S". An empty line has no words. */
    public static String of(Position start, List<Move> line) {
        return line.isEmpty() ? "" : String.join(", then ", steps(start, line)) + purpose(start, line);
    }

    /** The same, for a reader who has the moves as well. Of a long line it tells only the start. */
    public static String brief(Position start, List<Move> line) {
        List<String> steps = steps(start, line);
        String told = steps.size() > MOST_STEPS
                ? String.join(", then ", steps.subList(0, FIRST_STEPS)) + ", and on for " + line.size()
                        + " moves in all"
                : String.join(", then ", steps);
        return line.isEmpty() ? "" : told + purpose(start, line);
    }

    /** The same up to the first card move, with what the rest is for. */
    public static String next(Position start, List<Move> line) {
        int draws = (int) line.stream()
                .takeWhile(move -> !(move instanceof Move.Transfer))
                .count();
        String more = draws + 1 < line.size() ? ", and more" : "";
        return String.join(", then ", steps(start, line.subList(0, Math.min(draws + 1, line.size()))))
                + more
                + purpose(start, line);
    }

    private static List<String> steps(Position start, List<Move> line) {
        List<String> steps = new ArrayList<>();
        Position position = start;
        int turns = 0;
        for (Move move : line) {
            if (move instanceof Move.Transfer) {
                steps.add(Narration.instruction(position, move));
                turns = 0;
            } else if (++turns == 1) {
                steps.add("turn the stock once");
            } else {
                steps.set(steps.size() - 1, "turn the stock " + turns + " times");
            }
            position = position.play(move);
        }
        return steps;
    }

    /** What a line is for, unless it is a single card move, which speaks for itself. Its last move is its point. */
    private static String purpose(Position start, List<Move> line) {
        if (!(line.get(line.size() - 1) instanceof Move.Transfer last)) {
            return ", to see more of the stock";
        }
        if (line.stream().filter(Move.Transfer.class::isInstance).count() == 1) {
            return "";
        }
        if (Game.of(start).play(line).position().isWon()) {
            return ", to win";
        }
        if (last.from().isColumn()) {
            Column column = Game.of(start)
                    .play(line.subList(0, line.size() - 1))
                    .position()
                    .column(last.from());
            if (column.faceUp().get(0).equals(last.card())) {
                return column.faceDown().isEmpty() ? ", to empty " + last.from() : ", to turn a card in " + last.from();
            }
        }
        return last.to().isColumn() ? ", to make a place for " + last.card() : ", to get " + last.card() + " home";
    }
}
