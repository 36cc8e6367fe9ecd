package klondike.format;

import java.util.List;
import java.util.Optional;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.LogText.Header;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/** Reads deals and move logs from text, and tells their formats apart by content. */
public final class GameReader {
    private final @Nullable Rules rules;

    /** Makes a reader that obeys a log's {@code draw:} header, and otherwise takes {@link Rules#DRAW_THREE}. */
    public GameReader() {
        this(null);
    }

    private GameReader(@Nullable Rules rules) {
        this.rules = rules;
    }

    /**
     * {@return a reader that insists on these rules: a log that states others is an error}
     *
     * @param required the rules
     */
    public GameReader withRules(Rules required) {
        return new GameReader(required);
    }

    /**
     * {@return the deal or position in a text} A move log means the position at its end.
     *
     * @param text a seed, a deal line, a position line or a move log
     * @throws FormatException if it is none of those, or is not valid
     */
    public Deal deal(String text) {
        List<Line> lines = Line.split(text);
        if (LogText.hasDealHeader(lines)) {
            Replay replay = replay(new LogText(lines), null);
            replay.fault().ifPresent(fault -> {
                throw new FormatException(fault.line(), fault.text() + ": " + fault.problem());
            });
            return replay.game().moveCount() == 0
                    ? replay.deal()
                    : Deal.of(replay.game().position());
        }
        if (lines.isEmpty()) {
            throw new FormatException("there is no deal here: the text is empty");
        }
        if (lines.size() > 1) {
            throw lines.get(1).error("expected one deal, and found a second line");
        }
        return lines.get(0).parse(line -> DealText.parse(line, rules == null ? Rules.DRAW_THREE : rules));
    }

    /**
     * {@return a move log, played as far as it is legal}
     *
     * @param log the log, with its {@code deal:} header
     * @throws FormatException if it cannot be read; an illegal move is not that, but a {@link Replay#fault}
     */
    public Replay replay(String log) {
        return replay(new LogText(Line.split(log)), null);
    }

    /**
     * {@return a list of moves, played from a given deal as far as they are legal}
     *
     * @param log the moves; a {@code draw:} header overrides the deal's rules
     * @param deal where they start
     * @throws FormatException if they cannot be read, or a {@code deal:} header names other cards
     */
    public Replay replay(String log, Deal deal) {
        return replay(new LogText(Line.split(log)), deal);
    }

    private Replay replay(LogText log, @Nullable Deal given) {
        Deal deal = dealOf(log, given);
        List<Step> steps = log.moves().stream()
                .map(line -> new Step(line, line.parse(LogNotation::parse)))
                .toList();
        return Replay.play(deal, steps).checking(log);
    }

    private Deal dealOf(LogText log, @Nullable Deal given) {
        Rules played = rulesOf(log).orElse(given == null ? Rules.DRAW_THREE : given.rules());
        Optional<Line> header = log.header(Header.DEAL);
        if (header.isEmpty()) {
            if (given == null) {
                throw new FormatException("the log has no 'deal:' header, and no deal was given with it");
            }
            return given.withRules(played);
        }
        Deal stated = header.get().parse(text -> DealText.parse(text, played));
        if (given != null && !given.withRules(played).position().equals(stated.position())) {
            throw header.get().error("the log is of another deal than the one given with it");
        }
        return stated;
    }

    private Optional<Rules> rulesOf(LogText log) {
        return log.header(Header.DRAW).map(line -> line.parse(this::rules)).or(() -> Optional.ofNullable(rules));
    }

    /**
     * {@return the rules that a file states by its draw count}
     *
     * @param draw the draw count, as the file has it
     * @throws FormatException if it is not 1 to 24, or contradicts the rules that this reader insists on
     */
    public Rules rules(String draw) {
        if (!draw.matches("0?[1-9]|1\\d|2[0-4]")) {
            throw new FormatException("the draw is 1 to 24 cards, not " + Line.quote(draw));
        }
        Rules stated = Rules.DRAW_THREE.withDraw(Integer.parseInt(draw));
        if (rules != null && !rules.equals(stated)) {
            throw new FormatException("the file says " + stated + ", but " + rules + " was asked for");
        }
        return stated;
    }

    /**
     * {@return whether a line holds nothing to read: only spaces, separators or a comment}
     *
     * @param line the line
     */
    public static boolean isBlank(String line) {
        return Line.clean(line).isEmpty();
    }
}
