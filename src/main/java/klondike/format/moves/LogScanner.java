package klondike.format.moves;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.format.deals.DealLines;
import klondike.format.deals.SolverReport;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a log, which sorts its lines into headers, boards and moves. A printed solution can be read as a log,
 * ours or another solver's, so the verdict and other remarks are skipped, and so are the boards between moves.
 */
final class LogScanner {
    private static final Pattern HEADER = Pattern.compile("(?i)(?!" + CardText.PATTERN + ":)([a-z][a-z_-]++) ?: ?(.*)");
    private static final Pattern MOVE_NUMBER = Pattern.compile("^\\d++(?:[.):] ?| )(?=[^->→ ])");

    /**
     * Two digits at the start of a line may be a move number, or Klondike-Solver's move between two columns, as in
     * {@code 12 DR1}. They are a move number if an earlier line had one, or if a move in our own notation follows.
     */
    private static final Pattern TWO_COLUMNS = Pattern.compile("[1-7]{2} ");

    private final BiConsumer<String, Line> headers;
    private final Consumer<List<Line>> boards;
    private final Consumer<Line> moves;
    private @Nullable DealLines board;
    private boolean inPicture;
    private boolean numbered;
    private boolean hasMoves;
    private boolean inSteps;

    /** The first sentence that describes a step of another solver. */
    private @Nullable Line firstStep;

    /**
     * Prepares a pass.
     *
     * @param headers takes the name and the value of each header
     * @param boards takes the lines of each board that stands before the first move
     * @param moves takes each line of moves, without its move number
     */
    LogScanner(BiConsumer<String, Line> headers, Consumer<List<Line>> boards, Consumer<Line> moves) {
        this.headers = headers;
        this.boards = boards;
        this.moves = moves;
    }

    void scan(String text) {
        Line.stream(text).forEachOrdered(this::add);
        endBoard();
        if (firstStep != null && !hasMoves) {
            throw firstStep.error(
                    "moves in sentences are not read; have the solver list its moves too, as Klondike-Solver does with /MOVES");
        }
    }

    private void add(Line line) {
        if (board != null && board.add(line)) {
            return;
        }
        endBoard();
        String text = line.text();
        Matcher header = HEADER.matcher(text);
        if (SolverReport.startsPicture(text) || inPicture && SolverReport.isPicture(text)) {
            inPicture = true;
            return;
        }
        if (SolverReport.startsStep(text)) {
            inSteps = true;
        } else if (inSteps && SolverReport.describesStep(text)) {
            firstStep = firstStep == null ? line : firstStep;
        } else if (DealLines.starts(text)) {
            board = new DealLines(line);
        } else if (header.matches()) {
            addHeader(header.group(1), new Line(line.number(), header.group(2)));
        } else if (!SolverReport.matches(text)) {
            addMoves(line);
        }
        inPicture = false;
    }

    private void endBoard() {
        if (board != null && !hasMoves && firstStep == null) {
            boards.accept(board.lines());
        }
        board = null;
    }

    private void addHeader(String name, Line value) {
        // MinimalKlondike's "Moves:" line holds the moves themselves, where ours holds their number.
        if (name.equalsIgnoreCase("moves") && (inPicture || value.text().matches("(?i)[@A-L ]++"))) {
            addMoves(value);
        } else if (!name.equalsIgnoreCase("verdict")) {
            headers.accept(name, value);
        }
    }

    private void addMoves(Line line) {
        Matcher number = MOVE_NUMBER.matcher(line.text());
        boolean hasNumber = number.find()
                && (numbered
                        || !TWO_COLUMNS.matcher(line.text()).lookingAt()
                        || LogNotation.matches(line.text().substring(number.end())));
        numbered |= hasNumber;
        if (!line.text().isEmpty()) {
            hasMoves = true;
            moves.accept(hasNumber ? new Line(line.number(), line.text().substring(number.end())) : line);
        }
    }
}
