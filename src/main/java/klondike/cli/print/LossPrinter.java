package klondike.cli.print;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    /** The board, with each card that the reason blames named at the end of its row. */
    static String board(Loss loss) {
        List<String> lines =
                new ArrayList<>(DealFormat.BOARD.write(loss.position()).lines().toList());
        List<Card> blamed = new LossWords(loss).blamed();
        for (int i = TOP_LINES; i < lines.size(); i++) {
            String row = lines.get(i);
            List<Card> stuck = blamed.stream()
                    .filter(card -> row.contains(card.toString()))
                    .toList();
            if (!stuck.isEmpty()) {
                lines.set(i, String.format("%-36s # stuck: %s", row, Words.list(stuck, "and")));
            }
        }
        return String.join("\n", lines);
    }

    public static void print(Loss loss, Console console) {
        new LossWords(loss)
                .paragraphs().stream().flatMap(LossPrinter::wrapped).forEach(line -> console.show("# " + line));
    }

    static Stream<String> wrapped(String paragraph) {
        return LINE.matcher(paragraph).results().map(MatchResult::group);
    }
}
