package klondike.service.options;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import klondike.format.Code;
import klondike.format.FormatException;

/**
 * An error or a notice, as facts that each door puts in its own terms.
 *
 * @param words the cause, in pieces. A piece that is an {@link Option} stands for that option's name.
 * @param where the move or the line at fault, if there is one
 */
public record Problem(Code code, List<Object> words, Where where, List<FormatException.Reading> readings) {
    /** The key of a request's input, and in it a line, or a move with its own text. Both count from 1, and 0 is none. */
    public record Where(String key, int line, int move, String moveText) {
        static final Where NONE = new Where("deal", 0, 0, "");
    }

    public static Problem of(Code code, Object... words) {
        return new Problem(code, List.of(words), Where.NONE, List.of());
    }

    public static Problem of(FormatException wrong) {
        return new Problem(
                wrong.code(),
                List.of(wrong.problem()),
                new Where("deal", wrong.line().orElse(0), 0, ""),
                wrong.readings());
    }

    public Problem atMove(int number, String text) {
        return new Problem(code, words, new Where("played", 0, number, text), readings);
    }

    /** The same fault, in an input other than the deal. */
    public Problem in(Option input) {
        return new Problem(code, words, new Where(input.key(), 0, 0, ""), readings);
    }

    /** The option at fault, or the one whose absence is. */
    public Optional<Option> option() {
        return switch (code) {
            case NEEDS_DRAW, OTHER_DRAW -> Optional.of(Option.DRAW);
            case NEEDS_ORDER -> Optional.of(Option.ORDER);
            default ->
                words.stream()
                        .filter(Option.class::isInstance)
                        .map(Option.class::cast)
                        .findFirst();
        };
    }

    /** The cause, with each option under the name that a door has for it. */
    public String cause(Function<Option, String> name) {
        return words.stream()
                .map(word -> word instanceof Option option ? name.apply(option) : word.toString())
                .collect(Collectors.joining());
    }
}
