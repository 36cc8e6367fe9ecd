package klondike.study.csv;

import java.math.BigInteger;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.format.GameReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads the deals of one file's rows. A {@link GameReader} tries every format on a text and lays out its cards, which is
 * too slow for a million rows. Most rows are a plain seed under the same rules as the row before, and need neither step.
 * Not thread-safe.
 */
public final class RowDeals {
    /** The last seed of the default numbering. */
    private static final long LAST_SEED = 0xFFFFFFFFL;

    private final GameReader games;

    /** The last row whose rules had to be read, and the reader that insists on them. */
    private @Nullable CsvRow stating;

    private GameReader reader;

    /** The rules that this reader gives to a plain number, once it has read one as a seed of the default numbering. */
    private @Nullable Rules seedRules;

    public RowDeals(GameReader games) {
        this.games = games;
        this.reader = games;
    }

    /** A row's deal. Its rules are those that the row states, which must not contradict the reader's, and else the reader's. */
    public Deal read(CsvRow row) {
        if (stating == null || !row.statesSameRules(stating)) {
            reader = row.reader(games);
            stating = row;
            seedRules = null;
        }
        String text = row.dealText();
        long number = CsvRow.isPlainNumber(text) ? Long.parseLong(text) : -1;
        if (number < 0 || number > LAST_SEED) {
            return reader.deal(text);
        }
        if (seedRules != null) {
            return Deal.of(new Seed(Numbering.DEFAULT, BigInteger.valueOf(number)), seedRules);
        }
        Deal deal = reader.deal(text);
        if (deal.seed().orElseThrow().numbering() == Numbering.DEFAULT) {
            seedRules = deal.rules();
        }
        return deal;
    }
}
