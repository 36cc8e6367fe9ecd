package klondike.study.resume;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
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
import klondike.study.csv.RuleColumns;

/** Prepares a result file of an interrupted run to be continued. Its rows are compared with the deals of the new run. */
public final class ResultResumer {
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
        long whole = lengthOfWholeLines(file);
        if (whole == 0) {
            requirePartOfHeader(file, columns);
        } else {
            file.seek(0);
            check(new ResultReader(new FilePrefix(file, whole), new GameReader()), columns, deals, kept);
            requireAppendable(file, columns);
        }
        return whole;
    }

    private static void check(
            ResultReader rows, List<String> columns, Iterator<Deal> deals, BiConsumer<Row, Deal> kept) {
        if (!rows.columns().equals(columns)) {
            throw otherColumns(columns);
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
        String header = firstBytes(file).replaceAll("[\"\\uFEFF ]", "").toLowerCase(Locale.ROOT);
        if (!header.startsWith(String.join(",", columns))) {
            throw new FormatException("it was saved with another separator, title or encoding; save it as plain CSV");
        }
    }

    /** A file without one complete line is ours only if it holds the start of our header. */
    private static void requirePartOfHeader(RandomAccessFile file, List<String> columns) throws IOException {
        if (!String.join(",", columns).startsWith(firstBytes(file))) {
            throw otherColumns(columns);
        }
    }

    private static FormatException otherColumns(List<String> columns) {
        return new FormatException("its columns are not this run's, which are " + String.join(",", columns));
    }

    private static String firstBytes(RandomAccessFile file) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), 256)];
        file.seek(0);
        file.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    /** The length of the file up to and including its last line feed. */
    private static long lengthOfWholeLines(RandomAccessFile file) throws IOException {
        byte[] block = new byte[1 << 12];
        for (long end = file.length(); end > 0; end -= block.length) {
            int size = (int) Math.min(end, block.length);
            file.seek(end - size);
            file.readFully(block, 0, size);
            for (int i = size; i > 0; i--) {
                if (block[i - 1] == '\n') {
                    return end - size + i;
                }
            }
        }
        return 0;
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
