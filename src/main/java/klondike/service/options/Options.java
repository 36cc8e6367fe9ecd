package klondike.service.options;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.Rules;
import klondike.advice.BlindPlayer;
import klondike.format.Code;
import klondike.format.GameReader;
import klondike.format.PackOrder;
import klondike.format.text.Line;
import klondike.solver.Limits;
import klondike.spelling.Rule;

/**
 * The options that a user gave, and what they mean. A method throws {@link UserError} if a value that it needs is wrong.
 *
 * @param values the text of each option that was given, by its key; that of a switch means nothing
 */
public record Options(Map<String, String> values) implements Serializable {
    public static final Options NONE = new Options(Map.of());

    /** About what the JVM needs for itself. */
    private static final long JVM_BYTES = 64 << 20;

    /** The size of a busy JVM, its compiler included, with the smallest tables. */
    private static final long LEAST_BYTES = 96 << 20;

    public Options with(Option option, String value) {
        Map<String, String> more = new HashMap<>(values);
        more.put(option.key(), value);
        return new Options(more);
    }

    /** These options with a switch turned on. */
    public Options with(Option toggle) {
        return with(toggle, "");
    }

    public Options without(Option option) {
        Map<String, String> fewer = new HashMap<>(values);
        fewer.remove(option.key());
        return new Options(fewer);
    }

    public boolean has(Option option) {
        return values.containsKey(option.key());
    }

    public Optional<String> text(Option option) {
        return Optional.ofNullable(values.get(option.key()));
    }

    /** Refuses two options that cannot go together. */
    public void refuseBoth(Option one, Option other) {
        if (has(one) && has(other)) {
            throw new UserError("give ", one, " or ", other, ", not both");
        }
    }

    /** The usual rules, changed by the options that were given. */
    public Rules rules() {
        Rules rules = Rules.DRAW_THREE;
        for (Rule rule : Rule.ALL) {
            Optional<String> value = valueOf(rule);
            if (value.isPresent()) {
                rules = rule.set(rules, value.get())
                        .orElseThrow(() -> new UserError(
                                Option.toggle(rule.key(), ""),
                                ": " + rule.expectation() + ", not '" + value.get() + "'"));
            }
        }
        return rules;
    }

    private Optional<String> valueOf(Rule rule) {
        return rule == Rule.BACK && has(Option.NO_BACK)
                ? Optional.of("no")
                : Optional.ofNullable(values.get(rule.key()));
    }

    /** A reader that refuses a text whose rules contradict the options. */
    public GameReader reader(Consumer<Problem> notices) {
        GameReader reader = new GameReader().withCodedNotices((code, words) -> notices.accept(Problem.of(code, words)));
        if (has(Option.ORDER)) {
            reader = reader.withOrder(UserError.checking(
                    Option.ORDER, () -> PackOrder.named(text(Option.ORDER).orElseThrow())));
        }
        Rules given = rules();
        for (Rule rule : Rule.ALL) {
            reader = valueOf(rule).isPresent() ? reader.withRule(rule.key(), rule.valueIn(given)) : reader;
        }
        return reader;
    }

    /**
     * The limits of one deal. The solver's tables get only a share of the memory. The rest is for the JVM itself, and for
     * outgrown tables that the garbage collector has not yet freed.
     */
    public Limits limits() {
        Limits limits = Limits.DEFAULT.withMemory(Math.max(memory() / 8, (memory() - JVM_BYTES) / 3 * 2));
        if (has(Option.MAX_NODES)) {
            limits = limits.withMaxNodes(
                    Amounts.count(Option.MAX_NODES, text(Option.MAX_NODES).orElseThrow()));
        }
        return has(Option.TIMEOUT)
                ? limits.withTimeout(
                        Amounts.duration(Option.TIMEOUT, text(Option.TIMEOUT).orElseThrow()))
                : limits;
    }

    /** The bytes for the whole process. */
    public long memory() {
        return has(Option.MEMORY)
                ? Amounts.bytes(Option.MEMORY, text(Option.MEMORY).orElseThrow())
                : Limits.DEFAULT.memory();
    }

    /** Says so if the memory limit cannot be kept. */
    public Optional<Problem> warning() {
        return memory() < LEAST_BYTES
                ? Optional.of(Problem.of(
                        Code.IGNORED,
                        "warning: ",
                        Option.MEMORY,
                        " is too small to keep to, since Java itself may need " + (LEAST_BYTES >> 20) + "m"))
                : Optional.empty();
    }

    /** The blind player with the effort and the memory given, with no timeout. */
    public BlindPlayer player() {
        BlindPlayer player = new BlindPlayer().withMemory(limits().memory());
        if (!has(Option.EFFORT)) {
            return player;
        }
        long samples = wholeNumber(Option.EFFORT);
        if (samples != (int) samples) {
            throw new UserError(Option.EFFORT, ": the effort is 1 to a million, not " + samples);
        }
        return UserError.checking(Option.EFFORT, () -> player.withEffort((int) samples));
    }

    /** The value of an option that was given, and takes a count. */
    public long wholeNumber(Option option) {
        String value = text(option).orElseThrow();
        if (!value.matches("[+-]?\\d{1,18}")) {
            throw new UserError(option, " takes a whole number, not " + Line.quote(value));
        }
        return Long.parseLong(value);
    }
}
