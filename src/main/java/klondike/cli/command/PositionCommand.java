package klondike.cli.command;

import klondike.cli.io.Console;
import klondike.cli.option.RulesOptions;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.JsonObject;
import klondike.cli.serve.PlayedGame;
import klondike.cli.serve.Request;
import klondike.cli.serve.Servable;
import klondike.cli.serve.SolverCache;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says where a game stands and which moves are legal, so that a client needs no rules of its own. Only {@code serve} has it. */
@Command(name = "position")
final class PositionCommand implements Servable {
    private final Console console;

    @Mixin
    private RulesOptions.WithScoring rules = new RulesOptions.WithScoring();

    @Option(names = "--unseen-stock")
    private boolean unseenStock;

    PositionCommand(Console console) {
        this.console = console;
    }

    @Override
    public JsonObject answer(Request request, SolverCache solvers) {
        PlayedGame played = request.game(rules.reader(console).withUnknownCards());
        return JsonAnswers.position(played.game(), played.positionLine(), played.view(unseenStock));
    }
}
