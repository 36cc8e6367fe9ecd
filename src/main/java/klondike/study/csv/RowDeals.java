package klondike.study.csv;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import klondike.deal.Deal;
import klondike.deal.Seed;
import klondike.format.GameReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads the deals of one file's rows. A {@link GameReader} tries every format on a text, which is too slow for a million
 * rows. Most rows are a seed in the same numbering and under the same rules as the row before, and need only their number
 * read. Not thread-safe.
 */
public final class RowDeals {
    private final GameReader games;

    /** The last row whose rules had to be read, and the reader that insists on them. */
    private @Nullable CsvRow stating;

    private GameReader reader;

    /** A deal that this reader has read from a seed, by what stood before its number: {@code pysol:}, or nothing. */
    private final Map<String, Deal> examples = new HashMap<>();

    public RowDeals(GameReader games) {
        this.games = games;
        this.reader = games;
    }

    /** A row's deal. Its rules are those that the row states, which must not contradict the reader's, and else the reader's. */
    public Deal read(CsvRow row) {
        if (stating == null || !row.statesSameRules(stating)) {
            reader = row.reader(games);
            stating = row;
            examples.clear();
        }
        String text = row.dealText();
        String prefix = text.substring(0, text.indexOf(':') + 1);
        String digits = text.substring(prefix.length());
        if (!CsvRow.isPlainNumber(digits)) {
            return reader.deal(text);
        }
        Deal example = examples.computeIfAbsent(prefix, first -> reader.deal(text));
        try {
            return Deal.of(
                    new Seed(example.seed().orElseThrow().numbering(), BigInteger.valueOf(Long.parseLong(digits))),
                    example.rules());
        } catch (IllegalArgumentException outOfRange) {
            // The reader has the words for that.
            return reader.deal(text);
        }
    }
}
