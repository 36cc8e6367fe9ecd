package klondike.study.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import klondike.format.FormatException;

/**
 * Gives a CSV parser its text one line at a time, without colour codes and without the lines between rows that hold no
 * data. The parser asks for a second line of a row only inside quotes, so no line is waited for before it is needed.
 */
final class CsvLines extends Reader {
    static final int MAX_LENGTH = 1 << 16;

    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]*[mK]");

    private final BufferedReader source;
    private final Predicate<String> skipped;
    private final StringBuilder row = new StringBuilder();
    private int charactersGiven;
    private int firstLine;
    private int lastLine;

    /** The source locks itself for each read, so it is read in blocks. The text from {@code next} to {@code end} is unused. */
    private final char[] ahead = new char[8192];

    private int next;
    private int end;

    /**
     * Starts with the header as the current row.
     *
     * @param source the file, which has been read up to the end of the header's line
     * @param skipped tells which lines are not the start of a row
     */
    CsvLines(String header, int headerLine, BufferedReader source, Predicate<String> skipped) {
        this.source = source;
        this.skipped = skipped;
        firstLine = headerLine;
        lastLine = headerLine;
        row.append(header).append('\n');
    }

    /** Like {@link BufferedReader#readLine}, but refuses a line that never ends. */
    static Optional<String> readLine(BufferedReader reader, int number) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c; (c = reader.read()) != '\n'; line.append((char) c)) {
            if (c < 0) {
                return line.length() == 0 ? Optional.empty() : Optional.of(line.toString());
            }
            if (line.length() == MAX_LENGTH) {
                throw tooLong(number);
            }
        }
        return Optional.of(line.toString());
    }

    private static FormatException tooLong(int number) {
        return new FormatException(number, "the line is too long: the limit is 65,536 characters");
    }

    static String withoutColour(String line) {
        return line.indexOf('\033') < 0 ? line : COLOUR_CODE.matcher(line).replaceAll("");
    }

    /** Moves on to the first line of the next row. Returns false at the end of the file. */
    boolean nextRow() throws IOException {
        row.setLength(0);
        charactersGiven = 0;
        for (Optional<String> line; (line = nextLine()).isPresent(); ) {
            if (!skipped.test(line.get())) {
                firstLine = lastLine;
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

    /** The text of the current row, if a quote was still open at the end of its first line. */
    Optional<String> continuedRow() {
        return lastLine > firstLine ? Optional.of(row.toString()) : Optional.empty();
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (charactersGiven == row.length()) {
            Optional<String> line = nextLine();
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

    private Optional<String> nextLine() throws IOException {
        lastLine++;
        String line = "";
        while (next < end || refill()) {
            int start = next;
            while (next < end && ahead[next] != '\n') {
                next++;
            }
            String piece = new String(ahead, start, next - start);
            line = line.isEmpty() ? piece : line + piece;
            if (line.length() > MAX_LENGTH) {
                throw tooLong(lastLine);
            }
            if (next < end) {
                next++;
                return Optional.of(withoutColour(line));
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(withoutColour(line));
    }

    /** Takes the text that has arrived, and waits only if there is none. Returns false at the end of the file. */
    private boolean refill() throws IOException {
        next = 0;
        end = source.read(ahead);
        return end > 0;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
