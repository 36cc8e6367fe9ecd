package klondike.cli.option;

import klondike.study.Study;
import picocli.CommandLine.Option;

/** {@code --shorten} and {@code --difficulty}: extra work that shows only in the rows of a result file. */
public final class RowOptions {
    @Option(names = "--shorten", description = "Shorten each winning line, as solve does. Much slower.")
    private boolean shorten;

    @Option(names = "--difficulty", description = "Rate each deal from 0, easy, to 100.")
    private boolean difficulty;

    public Study applyTo(Study study) {
        Study shortened = shorten ? study.withShortLines() : study;
        return difficulty ? shortened.withDifficulty() : shortened;
    }

    public boolean shortens() {
        return shorten;
    }
}
