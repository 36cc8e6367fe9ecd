package klondike.format.moves;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import klondike.format.deals.SolverReport;
import klondike.format.text.Line;
import klondike.spelling.Rule;
import org.jspecify.annotations.Nullable;

/** A move log's headers and board. Its moves are read again from the text when needed, as there may be millions. */
public final class ParsedLog {
    /** The headers that do not state a rule. The others are named by {@link Rule}. */
    public enum Header {
        DEAL,
        LEARNT,
        RESULT,
        SCORE,
        MOVES;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Any other header is an error, so that a rule from a later release is never silently ignored. */
    private static final List<String> HEADER_NAMES = Stream.of(
                    List.of(Header.DEAL),
                    Rule.keys(Rule.ALL),
                    List.of(Header.LEARNT, Header.RESULT, Header.SCORE, Header.MOVES))
            .flatMap(List::stream)
            .map(Object::toString)
            .toList();

    private static final Pattern DEAL_OR_BOARD = Pattern.compile("(?i)(deal|stock|waste) ?:");

    private final String text;
    private final Map<String, Line> headers = new HashMap<>();
    private List<Line> board = List.of();
    private @Nullable Line firstMoves;

    public ParsedLog(String text) {
        this.text = text;
        new LogScanner(this::addHeader, this::addBoard, this::addMoves).scan(text);
    }

    /** Whether a text is a log, a board of ours or another solver's output, and not some other form of a deal. */
    public static boolean matches(String text) {
        return Line.stream(text)
                .anyMatch(line -> DEAL_OR_BOARD.matcher(line.text()).lookingAt() || SolverReport.matches(line.text()));
    }

    private void addBoard(List<Line> lines) {
        if (!board.isEmpty()) {
            throw lines.get(0).error("expected one deal, and found a second board");
        }
        board = lines;
    }

    private void addMoves(Line line) {
        if (firstMoves == null) {
            firstMoves = line;
        }
    }

    public boolean isEmpty() {
        return headers.isEmpty() && firstMoves == null && board.isEmpty();
    }

    /** The lines of the board that stands before the first move; none if there is none. */
    public List<Line> board() {
        return board;
    }

    private void addHeader(String name, Line value) {
        String known = name.toLowerCase(Locale.ROOT);
        if (!HEADER_NAMES.contains(known)) {
            throw value.error("unknown header " + Line.quote(name) + "; the headers are " + HEADER_NAMES);
        }
        if (headers.putIfAbsent(known, value) != null) {
            throw value.error("a second '" + known + ":' header; a log holds one game");
        }
    }

    /** A header's value, and the line that it is on. */
    public Optional<Line> header(Header header) {
        return Optional.ofNullable(headers.get(header.toString()));
    }

    public Optional<Line> header(Rule rule) {
        return Optional.ofNullable(headers.get(rule.key()));
    }

    /** A header's value as a whole number, which may be negative only if it is {@code signed}. */
    public Optional<Integer> number(Header header, boolean signed) {
        return header(header).map(line -> {
            if (!line.text().matches(signed ? "-?\\d{1,9}" : "\\d{1,9}")) {
                throw line.error("'" + header + ":' takes a whole number, not " + Line.quote(line.text()));
            }
            return Integer.parseInt(line.text());
        });
    }

    /** The first line of moves, if there is one. */
    public Optional<Line> firstMoves() {
        return Optional.ofNullable(firstMoves);
    }

    /** Passes each line of moves to the consumer, without its move number. */
    public void forEachMoveLine(Consumer<Line> moves) {
        new LogScanner((name, value) -> {}, lines -> {}, moves).scan(text);
    }
}
