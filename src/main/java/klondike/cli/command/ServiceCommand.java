package klondike.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import klondike.cli.io.Console;
import klondike.cli.io.Inputs;
import klondike.flags.FlagWords;
import klondike.flags.Flags;
import klondike.format.GameReader;
import klondike.format.played.PlayedGame;
import klondike.service.Question;
import klondike.service.Service;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** A command that takes some of the service's options as flags, beside those that it declares itself. */
public abstract class ServiceCommand implements Callable<Integer> {
    final Console console;
    final Service service = new Service();

    /** The options that were given. */
    Options options = Options.NONE;

    private final List<Option> takes;
    private @Nullable CommandSpec spec;

    /** The notices that have been printed. A list may give the same one for each of its deals. */
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    ServiceCommand(Console console, List<Option> takes) {
        this.console = console;
        this.takes = new ArrayList<>(takes);
        // A command's own flag of that name says where the proof goes.
        this.takes.removeIf(option -> option.key().equals(Option.PROOF.key()));
    }

    /** Does the command's work, and returns its exit status. */
    abstract int run();

    /** Describes all the flags to picocli. */
    public CommandSpec describe() {
        spec = Flags.spec(this, takes);
        return spec;
    }

    @Override
    public Integer call() {
        options = spec == null ? options : Flags.given(spec, takes);
        options.warning().ifPresent(this::notice);
        return run();
    }

    /** A reader that obeys the options. */
    GameReader reader() {
        return options.reader(this::notice);
    }

    /** The same for one file, which each notice names. */
    GameReader fileReader(String file) {
        return options.reader(notice -> sayOnce(Inputs.label(file) + ": " + FlagWords.of(notice)));
    }

    /** Reads the {@code DEAL} argument of a question. */
    PlayedGame game(Question question, String source) {
        GameReader reader = question.reader(options, this::notice);
        return Inputs.deal(source, console, options.limits().memory(), reader::resume)
                .played();
    }

    void notice(Problem notice) {
        sayOnce(FlagWords.of(notice));
    }

    private void sayOnce(String text) {
        if (said.add(text)) {
            console.message(text);
        }
    }
}
