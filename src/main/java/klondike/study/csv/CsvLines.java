package klondike.study.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import klondike.format.FormatException;
import klondike.format.text.LineReader;
import klondike.format.text.TextInput;

/**
 * Gives a CSV parser its text one line at a time, without colour codes and without the lines between rows that hold no
 * data. The parser asks for a second line of a row only inside quotes, so no line is waited for before it is needed.
 */
final class CsvLines extends Reader {
    static final int MAX_LENGTH = 1 << 16;
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]*[mK]");

    private final LineReader source;
    private final Predicate<String> skipped;
    private final StringBuilder row = new StringBuilder();
    private int charactersGiven;
    private int firstLine;
    private boolean continued;

    /**
     * Starts with the header as the current row.
     *
     * @param source the file, which has been read up to the end of the header's line
     * @param skipped tells which lines are not the start of a row
     */
    CsvLines(String header, LineReader source, Predicate<String> skipped) {
        this.source = source;
        this.skipped = skipped;
        firstLine = source.number();
        row.append(header).append('\n');
    }

    static LineReader open(InputStream bytes) throws IOException {
        return new LineReader(TextInput.open(bytes), MAX_LENGTH);
    }

    /** The next line of a file, without colour codes. A line that is too long is refused. */
    static Optional<String> next(LineReader source) throws IOException {
        return source.read().map(line -> {
            if (line.length() > MAX_LENGTH) {
                throw new FormatException(source.number(), "the line is too long: the limit is 65,536 characters");
            }
            return line.indexOf('\033') < 0 ? line : COLOUR_CODE.matcher(line).replaceAll("");
        });
    }

    /** Moves on to the first line of the next row. Returns false at the end of the file. */
    boolean nextRow() throws IOException {
        row.setLength(0);
        charactersGiven = 0;
        continued = false;
        for (Optional<String> line; (line = next(source)).isPresent(); ) {
            if (!skipped.test(line.get())) {
                firstLine = source.number();
                row.append(line.get()).append('\n');
                return true;
            }
        }
        return false;
    }

    /** The number of the line on which the current row starts. */
    int firstLine() {
        return firstLine;
    }

    /** Whether the file ends in the current row, with no line end. */
    boolean lacksLineEnd() {
        return source.isInMidLine();
    }

    /** Whether the current row ends with a quote, which shows that its last cell is whole. */
    boolean endsInQuote() {
        return row.toString().endsWith("\"\n");
    }

    /** The text of the current row, if a quote was still open at the end of its first line. */
    Optional<String> continuedRow() {
        return continued ? Optional.of(row.toString()) : Optional.empty();
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (charactersGiven == row.length()) {
            continued = true;
            Optional<String> line = next(source);
            // An open quote would otherwise take the whole of a large file into memory.
            if (line.isEmpty() || row.length() + line.get().length() > MAX_LENGTH) {
                return -1;
            }
            row.append(line.get()).append('\n');
        }
        int count = Math.min(length, row.length() - charactersGiven);
        row.getChars(charactersGiven, charactersGiven + count, buffer, offset);
        charactersGiven += count;
        return count;
    }

    @Override
    public void close() {
        // Whoever opened the file closes it.
    }
}
