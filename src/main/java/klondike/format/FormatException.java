package klondike.format;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.format.text.CardText;

/** Thrown when text cannot be read, or a position cannot be written. The message names the line and the cause. */
public final class FormatException extends IllegalArgumentException {
    /**
     * What a player would see of a bare pack, if it was dealt in one order.
     *
     * @param order the order
     * @param faceUp the seven face-up cards, from the left
     * @param firstDrawn the top card of the stock; empty if the text gives it as {@code ??}
     */
    public record Reading(PackOrder order, List<Card> faceUp, Optional<Card> firstDrawn) {
        /**
         * Makes a reading.
         *
         * @param order the order
         * @param faceUp the seven face-up cards, from the left
         * @param firstDrawn the top card of the stock; empty if the text gives it as {@code ??}
         */
        public Reading {
            Objects.requireNonNull(order, "order");
            faceUp = List.copyOf(Objects.requireNonNull(faceUp, "faceUp"));
            Objects.requireNonNull(firstDrawn, "firstDrawn");
        }

        @Override
        public String toString() {
            return order + " ".repeat(15 - order.toString().length()) + "face up " + CardText.join(faceUp)
                    + ", first drawn " + firstDrawn.map(Card::toString).orElse("??");
        }
    }

    /** The line number, or 0. */
    private final int line;

    /** The message without its line. */
    private final String problem;

    /** The kind of fault. */
    private final Code code;

    private final transient List<Reading> readings;

    /**
     * Makes an exception that is not about any one line.
     *
     * @param problem what is wrong
     */
    public FormatException(String problem) {
        this(0, problem);
    }

    /**
     * Makes an exception about one line.
     *
     * @param line its number, from 1; or 0 for none
     * @param problem what is wrong
     */
    public FormatException(int line, String problem) {
        this(line, problem, Code.BAD_INPUT, List.of());
    }

    /**
     * Makes an exception of some kind, which is not about any one line.
     *
     * @param code the kind
     * @param problem what is wrong
     */
    public FormatException(Code code, String problem) {
        this(0, problem, Objects.requireNonNull(code, "code"), List.of());
    }

    private FormatException(int line, String problem, Code code, List<Reading> readings) {
        super(line == 0 ? problem : "line " + line + ": " + problem);
        this.line = line;
        this.problem = Objects.requireNonNull(problem, "problem");
        this.code = code;
        this.readings = readings;
    }

    /**
     * {@return an exception with the code {@link Code#NEEDS_ORDER}}
     *
     * @param readings the orders to choose from
     */
    public static FormatException needsOrder(List<Reading> readings) {
        return new FormatException(
                0,
                readings.stream()
                        .map(reading -> "\n  " + reading)
                        .collect(Collectors.joining(
                                "", "these 52 cards do not show in which order they were dealt. It may be:", "")),
                Code.NEEDS_ORDER,
                List.copyOf(readings));
    }

    /**
     * {@return the same fault, at another line}
     *
     * @param number the line's number, from 1; or 0 for none
     */
    public FormatException atLine(int number) {
        return new FormatException(number, problem, code, readings);
    }

    /** {@return the number of the line at fault, from 1, if one is} */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }

    /** {@return what is wrong, without the line number} */
    public String problem() {
        return problem;
    }

    /** {@return the kind of fault} */
    public Code code() {
        return code;
    }

    /** {@return the orders to choose from; none unless the code is {@link Code#NEEDS_ORDER}} */
    public List<Reading> readings() {
        return readings;
    }
}
