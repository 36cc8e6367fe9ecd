package klondike.study.resume;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.csv.CsvText;
import klondike.study.csv.FeatureColumns;
import klondike.study.csv.RuleColumns;

/** Prepares a result file of an interrupted run to be continued. Its rows are compared with the deals of the new run. */
public final class ResultResumer {
    /** No row that can be read is longer, at three bytes a character. */
    private static final int MAX_ROW_BYTES = 3 << 16;

    private ResultResumer() {}

    /**
     * Checks that a file's complete rows are for the first deals of a run, and takes those deals from the iterator. The file
     * is left as it is.
     *
     * @param kept is given each of those rows, with its deal
     * @return the length of the file without a last row that was only partly written
     * @throws FormatException if the file belongs to another run
     */
    public static long skipFinished(
            RandomAccessFile file, List<String> columns, Iterator<Deal> deals, BiConsumer<Row, Deal> kept)
            throws IOException {
        long whole = lengthOfWholeRows(file);
        if (whole == 0) {
            requirePartOfHeader(file, columns);
        } else {
            file.seek(0);
            check(new ResultReader(new FilePrefix(file, whole), new GameReader()), columns, deals, kept);
            requireAppendable(file, columns);
        }
        return whole;
    }

    private static void check(ResultReader rows, List<String> columns, Iterator<Deal> deals, BiConsumer<Row, Deal> kept)
            throws IOException {
        // Our header is read as the file's was, since a reader trims names and drops their capitals.
        List<String> expected = new ResultReader(new ByteArrayInputStream(header(columns)), new GameReader()).columns();
        if (!rows.columns().equals(expected)) {
            throw otherColumns(expected, rows.columns());
        }
        for (Optional<Row> next; (next = rows.next()).isPresent(); ) {
            Row row = next.get();
            if (!deals.hasNext()) {
                throw new FormatException(
                        rows.line(), "it goes on to deal " + row.deal() + ", past the end of this run");
            }
            Deal deal = deals.next();
            Rules played = RuleColumns.rulesOf(deal);
            Rules rules = columns.contains("scoring") ? played : RuleColumns.withoutScoring(played);
            if (!row.deal().equals(deal.name()) || !row.rules().equals(rules)) {
                throw new FormatException(
                        rows.line(),
                        "it has deal " + row.deal() + " at " + row.rules() + " where this run has deal " + deal.name()
                                + " at " + rules);
            }
            kept.accept(row, deal);
        }
    }

    /** New rows are UTF-8 with commas, so the old ones must be too. */
    private static void requireAppendable(RandomAccessFile file, List<String> columns) throws IOException {
        String header = new String(firstBytes(file, 256), UTF_8)
                .replaceAll("[\"\\uFEFF ]", "")
                .toLowerCase(Locale.ROOT);
        if (!header.startsWith(columns.get(0) + "," + columns.get(1))) {
            throw new FormatException("it was saved with another separator, title or encoding; save it as plain CSV");
        }
    }

    /** A file without one complete line is ours only if it holds the start of our header. */
    private static void requirePartOfHeader(RandomAccessFile file, List<String> columns) throws IOException {
        byte[] header = header(columns);
        byte[] start = firstBytes(file, header.length);
        if (!Arrays.equals(start, Arrays.copyOf(header, start.length))) {
            throw otherColumns(columns, List.of());
        }
    }

    private static byte[] header(List<String> columns) {
        return CsvText.header(columns).getBytes(UTF_8);
    }

    private static FormatException otherColumns(List<String> ours, List<String> found) {
        boolean hasFeatures = found.containsAll(FeatureColumns.NAMES);
        if (!found.isEmpty() && hasFeatures != ours.containsAll(FeatureColumns.NAMES)) {
            return new FormatException("its columns are not this run's: it was made "
                    + (hasFeatures ? "with" : "without") + " --features");
        }
        return new FormatException("its columns are not this run's, which are "
                + String.join(",", ours).replace(String.join(",", FeatureColumns.NAMES), "the features"));
    }

    private static byte[] firstBytes(RandomAccessFile file, int most) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), most)];
        file.seek(0);
        file.readFully(bytes);
        return bytes;
    }

    /**
     * The length of the file up to and including the line feed that ends its last whole row. One inside quotes belongs to a
     * kept cell, and ends no row. If a quote stays open for longer than a row can be, the file is damaged and not torn, so
     * the quote is left in for the reader to refuse.
     */
    private static long lengthOfWholeRows(RandomAccessFile file) throws IOException {
        byte[] block = new byte[1 << 16];
        long length = 0;
        long rowEnd = 0;
        long lineEnd = 0;
        boolean inQuotes = false;
        boolean mayOpen = true;
        file.seek(0);
        for (int count; (count = file.read(block)) > 0; ) {
            for (int i = 0; i < count; i++) {
                byte next = block[i];
                length++;
                // A quote opens at the start of a cell, or straight after one has closed, which is how a quote is
                // written.
                boolean toggles = next == '"' && (inQuotes || mayOpen);
                inQuotes ^= toggles;
                mayOpen = toggles || next == ',' || next == '\n';
                if (next == '\n') {
                    lineEnd = length;
                    rowEnd = inQuotes ? rowEnd : length;
                }
            }
        }
        return lineEnd - rowEnd > MAX_ROW_BYTES ? lineEnd : rowEnd;
    }

    /** Reads a file as if it ended after {@code length} bytes. */
    private static final class FilePrefix extends InputStream {
        private final RandomAccessFile file;
        private final long length;

        FilePrefix(RandomAccessFile file, long length) {
            this.file = file;
            this.length = length;
        }

        @Override
        public int read() throws IOException {
            return file.getFilePointer() < length ? file.read() : -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int count) throws IOException {
            long left = length - file.getFilePointer();
            return left > 0 ? file.read(bytes, offset, (int) Math.min(count, left)) : -1;
        }
    }
}
