package klondike.format;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.format.deals.DealReader;
import klondike.format.deals.KPatienceSave;
import klondike.format.deals.StateText;
import klondike.format.moves.LogNotation;
import klondike.format.moves.ParsedLog;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.Line;
import klondike.spelling.Rule;
import org.jspecify.annotations.Nullable;

/** Reads deals and move logs from text, and tells their formats apart by content. */
public final class GameReader {
    private final RequiredRules required;
    private final Numbering numbering;
    private final List<Notation> notations;
    private final BiConsumer<Code, String> notices;
    private final boolean takesUnknown;
    private final Optional<PackOrder> order;
    private final boolean anyDraw;

    /**
     * Makes a reader that obeys the rules of a log or a saved game, and otherwise takes {@link Rules#DRAW_THREE}. It reads a bare
     * seed in {@link Numbering#DEFAULT}, and moves in any {@link Notation}. It guesses nothing else: a bare pack needs {@link
     * #withOrder}, and that or a deal from a program that starts at draw 1 needs {@link #withRules} or {@link #withRule}.
     */
    public GameReader() {
        this(
                RequiredRules.NONE,
                Numbering.DEFAULT,
                List.of(Notation.values()),
                (code, notice) -> {},
                false,
                Optional.empty(),
                false);
    }

    private GameReader(
            RequiredRules required,
            Numbering numbering,
            List<Notation> notations,
            BiConsumer<Code, String> notices,
            boolean takesUnknown,
            Optional<PackOrder> order,
            boolean anyDraw) {
        this.required = required;
        this.numbering = numbering;
        this.notations = notations;
        this.notices = notices;
        this.takesUnknown = takesUnknown;
        this.order = order;
        this.anyDraw = anyDraw;
    }

    /**
     * {@return a reader that insists on these rules: a log that states others is an error}
     *
     * @param rules the rules
     */
    public GameReader withRules(Rules rules) {
        Objects.requireNonNull(rules, "rules");
        return new GameReader(RequiredRules.all(rules), numbering, notations, notices, takesUnknown, order, anyDraw);
    }

    /**
     * {@return a reader that also insists on this one rule, and leaves the others as they were}
     *
     * @param name the rule's header in a log: {@code draw}, {@code passes}, {@code back}, {@code scoring},
     *     {@code goal} or {@code max-moves}
     * @param value its value, as that header would have it
     * @throws IllegalArgumentException if there is no such rule, or it cannot have this value
     */
    public GameReader withRule(String name, String value) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(value, "value");
        return new GameReader(required.and(name, value), numbering, notations, notices, takesUnknown, order, anyDraw);
    }

    /**
     * {@return a reader that takes a bare seed, such as {@code 42}, in this numbering} In a move log, a bare seed is
     * always in {@link Numbering#DEFAULT}.
     *
     * @param bare the numbering
     */
    public GameReader withNumbering(Numbering bare) {
        Objects.requireNonNull(bare, "bare");
        return new GameReader(required, bare, notations, notices, takesUnknown, order, anyDraw);
    }

    /**
     * {@return a reader that takes a bare pack as dealt in this order} Any other text shows how its cards lie, and is read so.
     *
     * @param dealt the order
     */
    public GameReader withOrder(PackOrder dealt) {
        return new GameReader(required, numbering, notations, notices, takesUnknown, Optional.of(dealt), anyDraw);
    }

    /**
     * {@return a reader for a caller that wants only the cards} It asks for no draw, unless there are moves to play.
     */
    public GameReader withAnyDraw() {
        return new GameReader(required, numbering, notations, notices, takesUnknown, order, true);
    }

    /**
     * {@return a reader that takes moves in this notation only}
     *
     * @param only the notation
     */
    public GameReader withNotation(Notation only) {
        return new GameReader(required, numbering, List.of(only), notices, takesUnknown, order, anyDraw);
    }

    /**
     * {@return a reader that says what it had to assume, such as which cards are face down} By default nobody is told.
     *
     * @param listener takes each notice, as a sentence
     */
    public GameReader withNotices(Consumer<String> listener) {
        Objects.requireNonNull(listener, "listener");
        return withCodedNotices((code, notice) -> listener.accept(notice));
    }

    /**
     * {@return the same, for a listener that acts on the kind of a notice}
     *
     * @param listener takes each notice's code, and its sentence
     */
    public GameReader withCodedNotices(BiConsumer<Code, String> listener) {
        Objects.requireNonNull(listener, "listener");
        return new GameReader(required, numbering, notations, listener, takesUnknown, order, anyDraw);
    }

    /** {@return a way to tell this reader's {@linkplain #withNotices listener} that a part of a text was ignored} */
    public Consumer<String> notices() {
        return notice -> notices.accept(Code.IGNORED, notice);
    }

    /**
     * {@return a reader whose {@link #replay(String)} and {@link #resume} take a deal with {@linkplain Replay#unknown unknown
     * cards}} A move that turns one of them is an error.
     */
    public GameReader withUnknownCards() {
        return new GameReader(required, numbering, notations, notices, true, order, anyDraw);
    }

    /**
     * {@return the deal or position in a text} A move log means the position at its end, with the passes
     * that are left there.
     *
     * @param text a seed, any {@link DealFormat}, another program's variant of one, a move log, a solver's
     *     output, a KPatience saved game, a {@linkplain PackOrder bare pack}, or the {@code board} or {@code state} of a served position
     * @throws FormatException if it is none of those, or is not valid
     */
    public Deal deal(String text) {
        return resume(text, false).played().current();
    }

    /**
     * {@return what a player knows of the deal or position in a text} It is {@link Replay#known}.
     *
     * @param text as for {@link #deal}; a card that has not been seen may be written {@code ??} in a column, in the
     *     stock, or under the top card of the waste
     * @throws FormatException if it cannot be read, or is not valid
     */
    public PlayerView view(String text) {
        return withUnknownCards().resume(text).known();
    }

    private Replay resume(String text, boolean allowUnknown) {
        // Telling the formats apart compiles some twenty patterns, which takes as long as solving an easy deal.
        if (numbering == Numbering.DEFAULT && isSmallNumber(text)) {
            return unplayed(PartialDeal.whole(Deal.of(new Seed(numbering, new BigInteger(text)), required.values())));
        }
        if (StateText.matches(text)) {
            return new Replay(StateText.parse(text, allowUnknown, required::ofSave), Notation.KLONDIKE, null);
        }
        if (KPatienceSave.matches(text)) {
            Position saved = KPatienceSave.parse(text);
            return unplayed(PartialDeal.whole(Deal.of(saved.withRules(
                    required.ofSave(saved.rules().withScoring(required.values().scoring()))))));
        }
        DealReader deals = new DealReader(
                required.values(), required.includes(Rule.DRAW) || anyDraw, numbering, order, notices, allowUnknown);
        try {
            return resumeFormat(text, deals, allowUnknown);
        } catch (FormatException unread) {
            return unplayed(deals.parsePack(text, unread));
        }
    }

    private Replay resumeFormat(String text, DealReader deals, boolean allowUnknown) {
        if (!ParsedLog.matches(text)) {
            PartialDeal deal = deals.parseFile(text);
            // A board in JSON may state a pass limit.
            required.ofSave(deal.filled().position().rules());
            return unplayed(deal);
        }
        ParsedLog log = new ParsedLog(text);
        Replay replay = unlessWonAtDrawThree(reader -> reader.replay(log, null, allowUnknown));
        replay.fault().ifPresent(fault -> {
            Code code = fault.reason().isPresent() ? Code.ILLEGAL_MOVE : Code.BAD_INPUT;
            throw new FormatException(code, fault.text() + ": " + fault.problem()).atLine(fault.line());
        });
        return replay;
    }

    /** Whether a text is one to nine digits, and so a valid seed of the default numbering. */
    private static boolean isSmallNumber(String text) {
        int digits = 0;
        while (digits < text.length() && text.charAt(digits) >= '0' && text.charAt(digits) <= '9') {
            digits++;
        }
        return digits == text.length() && digits >= 1 && digits <= 9;
    }

    private static Replay unplayed(PartialDeal deal) {
        return new Replay(PlayedGame.start(deal), Notation.KLONDIKE, null);
    }

    /** A log needs no draw if its moves win at draw 3, since the moves of a game at another draw would soon be illegal. */
    private Replay unlessWonAtDrawThree(Function<GameReader, Replay> reading) {
        try {
            return reading.apply(this);
        } catch (FormatException wrong) {
            if (wrong.code() != Code.NEEDS_DRAW) {
                throw wrong;
            }
            List<Runnable> heard = new ArrayList<>();
            Replay tried = reading.apply(withRule(Rule.DRAW.key(), "3")
                    .withCodedNotices((code, notice) -> heard.add(() -> notices.accept(code, notice))));
            if (!tried.game().position().isWon()) {
                throw wrong;
            }
            heard.forEach(Runnable::run);
            return tried;
        }
    }

    /** Plays a log, from the deal that a function gives for a reader, if it gives one. */
    private Replay replayText(String text, Function<GameReader, Optional<Deal>> given, boolean allowUnknown) {
        if (KPatienceSave.matches(text)) {
            throw new FormatException("a KPatience saved game is read as a position, and not as a list of moves");
        }
        try {
            ParsedLog log = new ParsedLog(text);
            return unlessWonAtDrawThree(reader -> reader.replay(
                    log,
                    given.apply(statesDraw(log) ? reader.withAnyDraw() : reader).orElse(null),
                    allowUnknown));
        } catch (FormatException wrong) {
            if (text.matches("(?s)\\s*+[\\[{].*[\\]}]\\s*+")) {
                throw new FormatException(
                        "this is JSON, and no moves are read from JSON; write one move a line, such as 7H W>5 or draw");
            }
            throw wrong;
        }
    }

    /**
     * {@return a move log, played as far as it is legal}
     *
     * @param log the log, with its {@code deal:} header
     * @throws FormatException if it cannot be read; an illegal move is not that, but a {@link Replay#fault}
     */
    public Replay replay(String log) {
        return replayText(log, reader -> Optional.empty(), takesUnknown);
    }

    /**
     * {@return a list of moves, played from a given deal as far as they are legal}
     *
     * @param log the moves; a header such as {@code draw:} overrides the deal's rules
     * @param deal where they start
     * @throws FormatException if they cannot be read, or a {@code deal:} header names other cards
     */
    public Replay replay(String log, Deal deal) {
        Objects.requireNonNull(deal, "deal");
        return replayText(log, reader -> Optional.of(deal), false);
    }

    /**
     * {@return a list of moves, played from the deal in another text} Either may give the draw.
     *
     * @param log the moves
     * @param deal where they start, as for {@link #deal}
     * @throws FormatException if either cannot be read, or a {@code deal:} header names other cards
     */
    public Replay replay(String log, String deal) {
        Objects.requireNonNull(deal, "deal");
        return replayText(log, reader -> Optional.of(reader.deal(deal)), false);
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
        Objects.requireNonNull(position, "position");
        return firstMove(line, position);
    }

    private static Optional<Move> firstMove(String line, Position position) {
        return new ParsedLog(line)
                .firstMoves()
                .map(move -> LogNotation.parse(move.text())
                        .apply(Game.of(position))
                        .lastMove()
                        .orElseThrow(() -> move.error(Line.quote(move.text()) + " needs a game, and is not a move")));
    }

    private Replay replay(ParsedLog log, @Nullable Deal given, boolean allowUnknown) {
        if (log.isEmpty()) {
            throw new FormatException("there is no log here: the text is empty");
        }
        Rules played = required.ofLog(log, given == null ? Rules.DRAW_THREE : given.rules());
        boolean drawGiven = required.includes(Rule.DRAW)
                || given != null
                || statesDraw(log)
                || anyDraw && log.firstMoves().isEmpty();
        DealReader deals = new DealReader(played, drawGiven, Numbering.DEFAULT, order, notices, allowUnknown);
        PartialDeal deal = LogStart.of(log, given, played, deals);
        Rules rules = deal.filled().rules();
        Replay replay = NotationDetector.replay(deal, log, notations, notices);
        if (replay.fault().isPresent()
                && !statesDraw(log)
                && rules.draw() != 1
                && NotationDetector.isLegal(deal.withRules(rules.withDraw(1)), log, notations)) {
            notices.accept(Code.OTHER_DRAW, "the moves fail at draw " + rules.draw() + ", but are all legal at draw 1");
        }
        return replay.checkClaims(log);
    }

    private static boolean statesDraw(ParsedLog log) {
        return log.header(Rule.DRAW).isPresent();
    }

    /**
     * {@return the rules that a file states by its draw count}
     *
     * @param draw the draw count, as the file has it
     * @throws FormatException if it is not 1 to 24, or contradicts the rules that this reader insists on
     */
    public Rules rules(String draw) {
        return rules(Map.of("draw", draw));
    }

    /**
     * {@return the rules that a file states by some of its settings} Any other is as this reader insists, or else the default.
     *
     * @param settings names and values, as for {@link #withRule}
     * @throws FormatException if one is not valid, or contradicts what this reader insists on
     */
    public Rules rules(Map<String, String> settings) {
        return required.ofSettings(settings);
    }

    /**
     * {@return a game to carry on with: a move log with its moves, or any other deal with none}
     *
     * @param text as for {@link #deal}
     * @throws FormatException if it cannot be read, or has an illegal move or a false claim
     */
    public Replay resume(String text) {
        return resume(text, takesUnknown);
    }
}
