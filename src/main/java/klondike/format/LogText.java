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

    private static final Pattern HEADER = Pattern.compile("([A-Za-z][A-Za-z_-]+) ?: ?(.*)");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^\\d+(?:[.):] ?| )(?=[^->→ ])");

    private final Map<Header, Line> headers = new EnumMap<>(Header.class);
    private final List<Line> moves = new ArrayList<>();

    LogText(List<Line> lines) {
        for (Line line : lines) {
            Matcher header = HEADER.matcher(line.text());
            if (header.matches()) {
                addHeader(header.group(1), new Line(line.number(), header.group(2)));
            } else {
                moves.add(
                        new Line(line.number(), MOVE_NUMBER.matcher(line.text()).replaceFirst("")));
            }
        }
    }

    static boolean hasDealHeader(List<Line> lines) {
        return lines.stream()
                .anyMatch(line -> line.text().regionMatches(true, 0, "deal", 0, 4)
                        && HEADER.matcher(line.text()).matches());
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
