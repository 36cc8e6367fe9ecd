package klondike.cli;

import java.util.List;
import klondike.cli.io.Console;

/**
 * Runs the common commands once each. The launcher has Java list the classes that this loads, and stores them in an
 * archive, from which later commands load them much faster than from the jar.
 */
final class TrainingRun {
    static final List<String> COMMANDS = List.of(
            "check 42",
            "check 1 --draw 3 --passes 3 --no-back --max-nodes 1m --timeout 10s --memory 1g --json",
            "solve 42",
            "hint 42 --effort 8",
            "deal 42",
            "batch --seeds 1..3",
            "rate --seeds 1..3",
            "--help");

    private TrainingRun() {}

    static void run(Console console) {
        for (String command : COMMANDS) {
            KlondikeCommand.run(console, command.split(" ", -1));
        }
    }
}
