package klondike.service;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.format.GameReader;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.requests.AnalyseRequest;
import klondike.service.requests.CheckRequest;
import klondike.service.requests.DealRequest;
import klondike.service.requests.HintRequest;
import klondike.service.requests.PositionRequest;
import klondike.service.requests.ReadRequest;
import klondike.service.requests.ReviewRequest;
import klondike.service.requests.SolveRequest;
import klondike.service.requests.VerifyRequest;

/** What a request can ask. With the records that it points to, this is the contract that every door keeps. */
public enum Question {
    CHECK("Whether the game can be won."),
    SOLVE("A short winning line, or why there is none."),
    HINT(
            "The best next move. Without `peek` it uses no face-down card, other than those that are `learnt`. It does know the order of the stock, unless `unseen-stock` is set or the passes are limited."),
    POSITION("The board, the legal moves and the score."),
    DEAL("Winnable seeds, or a deal in another format."),
    REVIEW("Tells the mistakes of a game from its luck. It takes a few seconds."),
    ANALYSE("The move that lost a game, by every card that its deal names."),
    VERIFY("Checks a proof of loss, without the solver."),
    READ("The position in a screenshot. Show it to the player, with what is `doubtful`, before any advice.");

    private final String summary;

    Question(String summary) {
        this.summary = summary;
    }

    public String summary() {
        return summary;
    }

    public List<Option> options() {
        return switch (this) {
            case CHECK -> CheckRequest.OPTIONS;
            case SOLVE -> SolveRequest.OPTIONS;
            case HINT -> HintRequest.OPTIONS;
            case POSITION -> PositionRequest.OPTIONS;
            case DEAL -> DealRequest.OPTIONS;
            case REVIEW -> ReviewRequest.OPTIONS;
            case ANALYSE -> AnalyseRequest.OPTIONS;
            case VERIFY -> VerifyRequest.OPTIONS;
            case READ -> ReadRequest.OPTIONS;
        };
    }

    /** The option that it is about, if it has no deal. */
    public Optional<Option> subject() {
        return switch (this) {
            case VERIFY -> Optional.of(VerifyRequest.PROOF);
            case READ -> Optional.of(ReadRequest.PICTURE);
            default -> Optional.empty();
        };
    }

    /** A reader for the deal of this question. Only converting a deal does without the draw. */
    public GameReader reader(Options options, Consumer<Problem> notices) {
        GameReader reader = options.reader(notices);
        if (this == DEAL) {
            return options.has(DealRequest.WINNABLE) ? reader : reader.withAnyDraw();
        }
        return this == SOLVE ? reader : reader.withUnknownCards();
    }

    /** The name of its command. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
