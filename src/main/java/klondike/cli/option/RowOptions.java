package klondike.cli.option;

import klondike.study.Study;
import picocli.CommandLine.Option;

/** Options for extra work that shows in the rows of a result file. */
public final class RowOptions {
    @Option(names = "--shorten", description = "Shorten each winning line, as solve does. Much slower.")
    private boolean shorten;

    @Option(names = "--difficulty", description = "Rate each deal from 0, easy, to 100.")
    private boolean difficulty;

    @Option(names = "--best", description = "Find the most cards that can go home, also in a lost deal. Slower.")
    private boolean best;

    @Option(names = "--verify", description = "Make a proof of each loss, and check it. Slower.")
    private boolean verify;

    public Study applyTo(Study study) {
        Study shortened = shorten ? study.withShortLines() : study;
        Study rated = difficulty ? shortened.withDifficulty() : shortened;
        Study verified = verify ? rated.withVerification() : rated;
        return best ? verified.withBest() : verified;
    }

    public boolean findsBest() {
        return best;
    }

    public boolean verifies() {
        return verify;
    }

    public boolean shortens() {
        return shorten;
    }
}
