package klondike.study;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.TextInput;

/**
 * The deals of a file, read as they are needed: one deal a line, or a CSV with a {@code deal} column and perhaps a
 * {@code draw} column. A bad line is reported and skipped. Not thread-safe.
 */
public final class DealList implements Iterator<Deal> {
    private final BufferedReader reader;
    private final Optional<Sheet> sheet;
    private final GameReader games;
    private final Consumer<FormatException> onBadLine;
    private int line;
    private boolean ended;
    private Optional<Deal> pending = Optional.empty();

    /**
     * Starts to read a list.
     *
     * @param bytes the file, in any encoding that {@link TextInput} reads; the caller closes it
     * @param games reads each deal, and holds the rules
     * @param onBadLine is told of each line that is not a valid deal
     * @throws IOException if the file cannot be read; later failures are {@link UncheckedIOException}s
     */
    public DealList(InputStream bytes, GameReader games, Consumer<FormatException> onBadLine) throws IOException {
        this.reader = TextInput.open(bytes);
        this.sheet = Sheet.find(reader);
        this.games = games;
        this.onBadLine = onBadLine;
    }

    @Override
    public boolean hasNext() {
        while (pending.isEmpty() && !ended) {
            if (sheet.isPresent()) {
                sheet.get().next().ifPresentOrElse(this::accept, () -> ended = true);
            } else {
                readLine().ifPresentOrElse(this::accept, () -> ended = true);
            }
        }
        return pending.isPresent();
    }

    @Override
    public Deal next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Deal deal = pending.orElseThrow();
        pending = Optional.empty();
        return deal;
    }

    private Optional<String> readLine() {
        try {
            return Sheet.readLine(reader, ++line);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void accept(String text) {
        if (!GameReader.isBlank(text)) {
            accept(text, "");
        }
    }

    private void accept(Sheet.Cells cells) {
        line = cells.line();
        accept(cells.get(Sheet.DEAL), cells.get("draw"));
    }

    private void accept(String deal, String draw) {
        try {
            pending = Optional.of((draw.isEmpty() ? games : games.withRules(games.rules(draw))).deal(deal));
        } catch (FormatException wrong) {
            onBadLine.accept(new FormatException(line, wrong.problem()));
        }
    }
}
