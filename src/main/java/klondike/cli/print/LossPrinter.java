package klondike.cli.print;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.advice.Loss;
import klondike.cli.io.Console;
import klondike.format.DealFormat;
import klondike.wording.LossWords;
import klondike.wording.Words;

/** Prints why a position is lost. The marks and the sentences are comments, so the output can still be read as a log. */
public final class LossPrinter {
    /** As many whole words as fit in 80 columns after the comment sign. */
    private static final Pattern LINE = Pattern.compile("\\S.{0,76}(?= |$)");

    /** The lines above the columns' cards: stock, waste, foundations and the columns' numbers. */
    private static final int TOP_LINES = 4;

    private LossPrinter() {}

    /** The board, with each stuck card named at the end of its row. */
    static String board(Loss loss) {
        List<String> lines =
                new ArrayList<>(DealFormat.BOARD.write(loss.position()).lines().toList());
        for (int i = TOP_LINES; i < lines.size(); i++) {
            String row = lines.get(i);
            List<Card> stuck = loss.stuck().stream()
                    .filter(card -> row.contains(card.toString()))
                    .toList();
            if (!stuck.isEmpty()) {
                lines.set(i, String.format("%-36s # stuck: %s", row, Words.list(stuck, "and")));
            }
        }
        return String.join("\n", lines);
    }

    public static void print(Loss loss, Console console) {
        for (String paragraph : new LossWords(loss).paragraphs()) {
            LINE.matcher(paragraph).results().forEach(line -> console.show("# " + line.group()));
        }
    }
}
