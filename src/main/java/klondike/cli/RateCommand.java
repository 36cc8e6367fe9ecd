package klondike.cli;

import java.util.concurrent.Callable;
import klondike.study.Tally;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rate",
        description = "Estimate the win rate, with its 95%% interval.",
        sortOptions = false,
        footer = {"", "Examples:", "  klondike rate", "  klondike rate --seeds 1..100000 --draw 1"})
final class RateCommand implements Callable<Integer> {
    private final Console console;

    @Option(names = "--seeds", paramLabel = "A..B", description = "Solve these seeds. Default: 1..10000.")
    private String seeds = "1..10000";

    @Mixin
    private DrawOption draw;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private StudyOptions options;

    RateCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws InterruptedException {
        Tally tally = options.study().run(options.range(seeds).deals(draw.rules()), row -> {});
        console.println(json ? json(tally).toString() : "Draw " + draw.rules().draw() + ", " + TallyText.of(tally));
        return Exit.DONE;
    }

    private Json json(Tally tally) {
        return new Json()
                .with("draw", draw.rules().draw())
                .with("deals", tally.deals())
                .with("winnable", tally.winnable())
                .with("unwinnable", tally.unwinnable())
                .with("unknown", tally.unknown())
                .with("rate", tally.rate())
                .with("low", tally.low())
                .with("high", tally.high());
    }
}
