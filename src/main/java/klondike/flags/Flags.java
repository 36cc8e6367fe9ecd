package klondike.flags;

import java.util.List;
import klondike.service.options.Option;
import klondike.service.options.Options;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Gives a picocli command the flags for some of the service's options, and reads them back. */
public final class Flags {
    /** Help lists flags by this number, and the command's own have -1. */
    private static final int BEFORE_OWN_FLAGS = -2;

    private static final int AFTER_OWN_FLAGS = 0;

    private Flags() {}

    /** The command's annotated flags, and one more for each option. */
    public static CommandSpec spec(Object command, List<Option> options) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        for (Option option : options) {
            OptionSpec.Builder flag = OptionSpec.builder(option.flag())
                    .type(option.isSwitch() ? boolean.class : String.class)
                    .description(option.help())
                    .order(Option.LIMITS.contains(option) ? AFTER_OWN_FLAGS : BEFORE_OWN_FLAGS);
            if (!option.choices().isEmpty()) {
                flag.completionCandidates(option.choices());
            }
            spec.addOption((option.isSwitch() ? flag : flag.paramLabel(option.label())).build());
        }
        return spec;
    }

    /** Those of the options that the parsed command line gave. */
    public static Options given(CommandSpec spec, List<Option> options) {
        refuseFlagsAsValues(spec);
        Options given = Options.NONE;
        for (Option option : options) {
            Object value = spec.findOption(option.flag()).getValue();
            given = value == null || value.equals(false) ? given : given.with(option, value.toString());
        }
        return given;
    }

    /** Picocli takes an unknown flag for a value of the flag before it. Its setting against that also refuses "-1..5". */
    private static void refuseFlagsAsValues(CommandSpec spec) {
        for (OptionSpec flag : spec.options()) {
            for (String value : flag.originalStringValues()) {
                if (value.matches(flag.isMultiValue() ? "--?[a-zA-Z].*" : "--[a-zA-Z].*")) {
                    throw new UnmatchedArgumentException(spec.commandLine(), List.of(value));
                }
            }
        }
    }
}
