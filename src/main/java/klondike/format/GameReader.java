package klondike.format;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.format.LogText.Header;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/** Reads deals and move logs from text, and tells their formats apart by content. */
public final class GameReader {
    private final @Nullable Rules rules;
    private final Numbering numbering;
    private final List<Notation> notations;
    private final Consumer<String> notices;

    /**
     * Makes a reader that obeys a log's {@code draw:} header, and otherwise takes {@link Rules#DRAW_THREE}. It reads a bare
     * seed in {@link Numbering#DEFAULT}, and moves in any {@link Notation}.
     */
    public GameReader() {
        this(null, Numbering.DEFAULT, List.of(Notation.values()), notice -> {});
    }

    private GameReader(@Nullable Rules rules, Numbering numbering, List<Notation> notations, Consumer<String> notices) {
        this.rules = rules;
        this.numbering = numbering;
        this.notations = notations;
        this.notices = notices;
    }

    /**
     * {@return a reader that insists on these rules: a log that states others is an error}
     *
     * @param required the rules
     */
    public GameReader withRules(Rules required) {
        return new GameReader(required, numbering, notations, notices);
    }

    /**
     * {@return a reader that takes a bare seed in this numbering} The seed of a move log is always a default one.
     *
     * @param bare the numbering
     */
    public GameReader withNumbering(Numbering bare) {
        return new GameReader(rules, bare, notations, notices);
    }

    /**
     * {@return a reader that takes moves in this notation only}
     *
     * @param only the notation
     */
    public GameReader withNotation(Notation only) {
        return new GameReader(rules, numbering, List.of(only), notices);
    }

    /**
     * {@return a reader that says what it had to assume, such as which cards are face down} By default nobody is told.
     *
     * @param listener takes each notice, as a sentence
     */
    public GameReader withNotices(Consumer<String> listener) {
        return new GameReader(rules, numbering, notations, listener);
    }

    /**
     * {@return the deal or position in a text} A move log means the position at its end.
     *
     * @param text a seed, any {@link DealFormat}, another program's variant of one, or a move log
     * @throws FormatException if it is none of those, or is not valid
     */
    public Deal deal(String text) {
        return deal(text, false);
    }

    /**
     * {@return what a player sees of the deal or position in a text}
     *
     * @param text as for {@link #deal}; unless it has moves, a face-down card may be written {@code <??>}
     * @throws FormatException if it cannot be read, or is not valid
     */
    public PlayerView view(String text) {
        return PlayerView.of(deal(text, true).position());
    }

    private Deal deal(String text, boolean guessing) {
        Replay replay = resume(text, guessing);
        return replay.game().moveCount() == 0
                ? replay.deal()
                : Deal.of(replay.game().position());
    }

    private Replay resume(String text, boolean guessing) {
        List<Line> lines = Line.split(text);
        if (!LogText.matches(lines)) {
            DealText deals = new DealText(rules == null ? Rules.DRAW_THREE : rules, numbering, notices, guessing);
            return Replay.play(deals.parse(text, lines), Notation.KLONDIKE, List.of());
        }
        LogText log = new LogText(lines);
        Replay replay = replay(log, null, guessing && log.moves().isEmpty());
        replay.fault().ifPresent(fault -> {
            throw new FormatException(fault.line(), fault.text() + ": " + fault.problem());
        });
        return replay;
    }

    /**
     * {@return a move log, played as far as it is legal}
     *
     * @param log the log, with its {@code deal:} header
     * @throws FormatException if it cannot be read; an illegal move is not that, but a {@link Replay#fault}
     */
    public Replay replay(String log) {
        return replay(new LogText(Line.split(log)), null, false);
    }

    /**
     * {@return a list of moves, played from a given deal as far as they are legal}
     *
     * @param log the moves; a {@code draw:} header overrides the deal's rules
     * @param deal where they start
     * @throws FormatException if they cannot be read, or a {@code deal:} header names other cards
     */
    public Replay replay(String log, Deal deal) {
        return replay(new LogText(Line.split(log)), deal, false);
    }

    /**
     * {@return the move that one line of a log means in a position; nothing for a header, a comment or a blank line}
     *
     * @param line a move in our own notation, such as {@code 7H W>5}, {@code 3>5} or {@code draw}
     * @param position where it is played
     * @throws FormatException if the line is not a move
     * @throws klondike.IllegalMoveException if the rules refuse it
     */
    public Optional<Move> move(String line, Position position) {
        return new LogText(Line.split(line))
                .moves().stream()
                        .findFirst()
                        .map(move -> LogNotation.parse(move.text())
                                .apply(Game.of(position))
                                .lastMove()
                                .orElseThrow(() ->
                                        move.error(Line.quote(move.text()) + " needs a game, and is not a move")));
    }

    private Replay replay(LogText log, @Nullable Deal given, boolean guessing) {
        if (log.isEmpty()) {
            throw new FormatException("there is no log here: the text is empty");
        }
        return MoveList.replay(dealOf(log, given, guessing), log.moves(), notations)
                .checking(log);
    }

    /** The header, the board and the caller may each give the deal, and must agree. */
    private Deal dealOf(LogText log, @Nullable Deal given, boolean guessing) {
        Rules played = rulesOf(log).orElse(given == null ? Rules.DRAW_THREE : given.rules());
        DealText deals = new DealText(played, Numbering.DEFAULT, notices, guessing);
        Optional<Deal> named = log.header(Header.DEAL).map(header -> header.parse(deals::parse));
        Optional<Deal> shown =
                log.board().isEmpty() ? Optional.empty() : Optional.of(deals.of(Board.parse(log.board())));
        Deal deal = named.or(() -> shown)
                .or(() -> Optional.ofNullable(given))
                .orElseThrow(() -> new FormatException("the log has no 'deal:' header; give its deal with --deal"))
                .withRules(played);
        if (shown.isPresent() && !shown.get().position().equals(deal.position())) {
            throw log.board().get(0).error("the board is not that of the 'deal:' header");
        }
        if (given != null && !given.withRules(played).position().equals(deal.position())) {
            throw log.header(Header.DEAL)
                    .orElseGet(() -> log.board().get(0))
                    .error("the log is of another deal than the one given with it");
        }
        return deal;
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
     * {@return a game to carry on with: a move log with its moves, or any other deal with none}
     *
     * @param text as for {@link #deal}
     * @throws FormatException if it cannot be read, or has an illegal move or a false claim
     */
    public Replay resume(String text) {
        return resume(text, false);
    }
}
