package klondike.format.moves;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import klondike.format.deals.BoardText;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.format.text.RulesText;

/** A move log, sorted into its headers and its lines of moves. */
public final class ParsedLog {
    /** The headers that do not state a rule. The others are named by {@link RulesText#NAMES}. */
    public enum Header {
        DEAL,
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
                    List.of(Header.DEAL), RulesText.NAMES, List.of(Header.RESULT, Header.SCORE, Header.MOVES))
            .flatMap(List::stream)
            .map(Object::toString)
            .toList();

    private static final Pattern HEADER = Pattern.compile("(?i)(?!" + CardText.PATTERN + ":)([a-z][a-z_-]+) ?: ?(.*)");
    private static final Pattern DEAL_OR_BOARD = Pattern.compile("(?i)(deal|stock|waste) ?:");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^\\d+(?:[.):] ?| )(?=[^->→ ])");

    /**
     * Two digits at the start of a line may be a move number, or Klondike-Solver's move between two columns, as in
     * {@code 12 DR1}. They are a move number if an earlier line had one, or if a move in our own notation follows.
     */
    private static final Pattern TWO_COLUMNS = Pattern.compile("[1-7]{2} ");

    private final Map<String, Line> headers = new HashMap<>();
    private final List<Line> moves = new ArrayList<>();
    private List<Line> board = List.of();
    private boolean numbered;

    /** Sorts the lines. A printed solution can be read as a log, so boards and a verdict may stand among them. */
    public ParsedLog(List<Line> lines) {
        int next = 0;
        while (next < lines.size()) {
            int boardLength = BoardText.length(lines, next);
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
    public static boolean matches(List<Line> lines) {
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

    public boolean isEmpty() {
        return headers.isEmpty() && moves.isEmpty() && board.isEmpty();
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

    /** The values of the headers that state a rule, by the rule's name, in the order of {@link RulesText#NAMES}. */
    public Map<String, Line> ruleHeaders() {
        Map<String, Line> stated = new LinkedHashMap<>();
        for (String name : RulesText.NAMES) {
            Line value = headers.get(name);
            if (value != null) {
                stated.put(name, value);
            }
        }
        return stated;
    }

    /** A header's value as a whole number. */
    public Optional<Integer> number(Header header) {
        return header(header).map(line -> {
            if (!line.text().matches("\\d{1,9}")) {
                throw line.error("'" + header + ":' takes a whole number, not " + Line.quote(line.text()));
            }
            return Integer.parseInt(line.text());
        });
    }

    /** The lines of moves, without their move numbers. */
    public List<Line> moves() {
        return moves;
    }
}
