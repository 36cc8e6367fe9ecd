package klondike.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import klondike.format.GameReader;
import klondike.service.options.Option;
import klondike.service.options.Options;

/** What a request can ask, and the options that each question takes. The command of the same name takes them as flags. */
public enum Question {
    CHECK,
    SOLVE,
    HINT,
    POSITION,
    DEAL,
    REVIEW;

    public List<Option> options() {
        List<Option> options = new ArrayList<>(ownOptions());
        options.add(Option.ORDER);
        return options;
    }

    private List<Option> ownOptions() {
        return switch (this) {
            case CHECK -> Option.withRulesAndLimits(Option.PROOF, Option.JSON);
            case SOLVE ->
                Option.withRulesAndLimits(
                        Option.SCORING, Option.QUICK, Option.SHORTEST, Option.BEST, Option.PROOF, Option.JSON);
            case HINT ->
                Option.withRulesAndLimits(
                        Option.SCORING, Option.ALL, Option.PEEK, Option.UNSEEN_STOCK, Option.EFFORT, Option.JSON);
            case POSITION -> List.of(Option.DRAW, Option.PASSES, Option.NO_BACK, Option.SCORING, Option.UNSEEN_STOCK);
            case REVIEW -> Option.withRulesAndLimits(Option.SCORING, Option.EFFORT);
            case DEAL -> Option.withRulesAndLimits(Option.FORMAT, Option.WINNABLE, Option.DIFFICULTY);
        };
    }

    /** Whether the question can be answered although the deal gives some cards as {@code ??}. */
    private boolean takesUnknownCards() {
        return this != SOLVE && this != DEAL;
    }

    /** A reader for the deal of this question. Only converting a deal does without the draw. */
    public GameReader reader(Options options, Consumer<String> notices) {
        GameReader reader = takesUnknownCards() ? options.reader(notices).withUnknownCards() : options.reader(notices);
        return this == DEAL && !options.has(Option.WINNABLE) ? reader.withAnyDraw() : reader;
    }

    /** The name of its command. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
