package klondike.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.format.text.Line;

/** A move log, sorted into its headers and its lines of moves. */
final class LogText {
    /** Every header there is. Any other is an error, so that a rule added later is never ignored. */
    enum Header {
        DEAL,
        DRAW,
        RESULT,
        SCORE,
        MOVES;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Pattern HEADER = Pattern.compile("(?i)(?!" + CardText.PATTERN + ":)([a-z][a-z_-]+) ?: ?(.*)");
    private static final Pattern DEAL_OR_BOARD = Pattern.compile("(?i)(deal|stock|waste) ?:");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^\\d+(?:[.):] ?| )(?=[^->→ ])");

    /** Two digits and a space start a line of Klondike-Solver's moves, as in {@code 12 DR1}, unless they count the lines. */
    private static final Pattern TWO_COLUMNS = Pattern.compile("[1-7]{2} ");

    private final Map<Header, Line> headers = new EnumMap<>(Header.class);
    private final List<Line> moves = new ArrayList<>();
    private List<Line> board = List.of();
    private boolean numbered;

    /** What {@code solve} prints is a log too, so boards and the verdict may stand among the lines. */
    LogText(List<Line> lines) {
        int next = 0;
        while (next < lines.size()) {
            int boardLength = Board.length(lines, next);
            if (boardLength == 0) {
                add(lines.get(next));
            } else if (moves.isEmpty() && board.isEmpty()) {
                board = lines.subList(next, next + boardLength);
            } else if (moves.isEmpty()) {
                throw lines.get(next).error("expected one deal, and found a second board");
            }
            next += Math.max(1, boardLength);
        }
    }

    /** Whether the lines are a log or a board of ours, and not some other form of a deal. */
    static boolean matches(List<Line> lines) {
        return lines.stream()
                .anyMatch(line -> DEAL_OR_BOARD.matcher(line.text()).lookingAt());
    }

    private void add(Line line) {
        Matcher header = HEADER.matcher(line.text());
        if (!header.matches()) {
            Matcher number = MOVE_NUMBER.matcher(line.text());
            boolean hasNumber = number.find()
                    && (numbered
                            || !TWO_COLUMNS.matcher(line.text()).lookingAt()
                            || LogNotation.matches(line.text().substring(number.end())));
            numbered |= hasNumber;
            moves.add(hasNumber ? new Line(line.number(), line.text().substring(number.end())) : line);
        } else if (!header.group(1).equalsIgnoreCase("verdict")) {
            addHeader(header.group(1), new Line(line.number(), header.group(2)));
        }
    }

    boolean isEmpty() {
        return headers.isEmpty() && moves.isEmpty() && board.isEmpty();
    }

    /** The lines of the board that stands before the first move; none if there is none. */
    List<Line> board() {
        return board;
    }

    private void addHeader(String name, Line value) {
        for (Header header : Header.values()) {
            if (header.name().equalsIgnoreCase(name)) {
                if (headers.putIfAbsent(header, value) != null) {
                    throw value.error("a second '" + header + ":' header; a log holds one game");
                }
                return;
            }
        }
        throw value.error("unknown header " + Line.quote(name) + "; the headers are " + List.of(Header.values()));
    }

    /** A header's value, and the line that it is on. */
    Optional<Line> header(Header header) {
        return Optional.ofNullable(headers.get(header));
    }

    /** A header's value as a whole number. */
    Optional<Integer> number(Header header) {
        return header(header).map(line -> {
            if (!line.text().matches("\\d{1,9}")) {
                throw line.error("'" + header + ":' takes a whole number, not " + Line.quote(line.text()));
            }
            return Integer.parseInt(line.text());
        });
    }

    /** The other lines, without their move numbers. */
    List<Line> moves() {
        return moves;
    }
}
