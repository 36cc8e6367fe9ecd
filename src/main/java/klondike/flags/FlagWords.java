package klondike.flags;

import klondike.format.FormatException;
import klondike.service.options.Option;
import klondike.service.options.Problem;

/** Puts an error or a notice in the terms of a command line. */
public final class FlagWords {
    private FlagWords() {}

    public static String of(FormatException wrong) {
        return of(Problem.of(wrong));
    }

    /** The cause, after its line if it has one, and before the flag that helps if one does. */
    public static String of(Problem problem) {
        String line =
                problem.where().line() == 0 ? "" : "line " + problem.where().line() + ": ";
        return line
                + problem.cause(Option::flag)
                + switch (problem.code()) {
                    case NEEDS_DRAW -> "; give --draw 1 or --draw 3";
                    case OTHER_DRAW -> "; for that, give --draw 1";
                    case NEEDS_DEAL -> " with --deal";
                    case NEEDS_NOTATION -> " with --notation";
                    case MANY_DEALS -> "; for a list of deals use batch --deals";
                    case NEEDS_ORDER ->
                        "\nGive the one that matches your game, as in --order "
                                + problem.readings().get(0).order()
                                + ". Only the cards are read, so give the rules too.";
                    default -> "";
                };
    }
}
