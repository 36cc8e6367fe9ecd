package klondike.format.deals;

import java.util.ArrayList;
import java.util.List;
import klondike.format.text.Line;

/**
 * Collects the lines of one deal that is written on several, out of a list or a log that goes on after it. It only
 * finds where the deal ends; {@link DealReader} reads it.
 */
public final class DealLines {
    /** No deal has this many lines, not even JSON with a line for each card. */
    private static final int MAX_LINES = 200;

    private final List<Line> lines = new ArrayList<>();

    /** Starts a deal with a line for which {@link #starts} is true. */
    public DealLines(Line first) {
        lines.add(first);
    }

    /** Whether a line can be the first of a board, a diagram or a JSON object. */
    public static boolean starts(String text) {
        return text.startsWith("{")
                || KlondikeSolverDiagram.starts(text)
                || BoardText.starts(text)
                || PysolBoard.starts(text);
    }

    /** Adds a line if it belongs to this deal, and returns whether it did. */
    public boolean add(Line line) {
        return !isComplete() && continues(line) && lines.add(line);
    }

    private boolean continues(Line line) {
        String text = line.text();
        if (isJson()) {
            return text.matches("[\"\\[\\]}/].*|null.*|\\{ ?(\"(down|up)\".*|}.*)?");
        }
        if (KlondikeSolverDiagram.matches(lines.size() == 1 ? List.of(lines.get(0), line) : lines)) {
            return KlondikeSolverDiagram.isRow(text) && !text.matches("(?i)(0|waste) ?:.*");
        }
        if (PysolBoard.matches(lines.size() == 1 ? List.of(lines.get(0), line) : lines)) {
            return PysolBoard.continues(lines, text);
        }
        return BoardText.continues(lines.get(lines.size() - 1).text(), text);
    }

    /** Whether the deal is known to end here. Our own board has any number of rows, so only the next line ends it. */
    public boolean isComplete() {
        return lines.size() == MAX_LINES
                || isJson() && count('}') >= count('{')
                || KlondikeSolverDiagram.matches(lines) && KlondikeSolverDiagram.isComplete(lines)
                || PysolBoard.matches(lines) && PysolBoard.isComplete(lines);
    }

    private long count(char bracket) {
        return lines.stream()
                .flatMapToInt(line -> line.text().chars())
                .filter(character -> character == bracket)
                .count();
    }

    private boolean isJson() {
        return lines.get(0).text().startsWith("{");
    }

    public List<Line> lines() {
        return lines;
    }
}
