package klondike.service.replies;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.Scoring;
import klondike.advice.Loss;
import klondike.deal.Deal;
import klondike.solver.BestLine;
import klondike.solver.inquiry.Finding;
import klondike.wording.LossWords;
import klondike.wording.MoveCounts;
import klondike.wording.Words;

/** What {@code solve} found for a deal, and why it is lost if that was asked. */
public record Solution(Deal deal, Finding found, Optional<Loss> loss) {
    public JsonObject json() {
        JsonObject json = new JsonObject()
                .with("deal", deal.name())
                .withRules(deal.rules())
                .with("verdict", found.verdict())
                .with("solution", found.moves())
                .with("moves", found.hasLine() ? found.moves().size() : null)
                .with("shortest", found.isShortest())
                .with("lowerBound", found.lowerBound())
                .with("nodes", found.nodes());
        found.best().ifPresent(best -> json.with("home", best.home()).with("homeBound", best.homeBound()));
        if (hasScore()) {
            json.with("score", end().score());
        }
        loss.ifPresent(why -> {
            LossWords words = new LossWords(why);
            json.with("stuck", why.stuck())
                    .with("reason", String.join("\n", words.paragraphs()))
                    .with("blamed", words.blamed());
        });
        return json;
    }

    /** The game at the end of the line. */
    private Game end() {
        return Game.of(deal.position()).play(found.moves());
    }

    /** Whether the answer includes a score. Standard points are not what a search maximises, so they are left out. */
    private boolean hasScore() {
        return found.hasLine() && deal.rules().scoring() == Scoring.VEGAS;
    }

    /** The verdict in words, on one line. The lower bound on the moves is given only if it is asked for. */
    public String describe(boolean withLowerBound) {
        String effort = Words.count(found.nodes(), "node");
        Optional<String> home = found.best().map(Solution::describeHome);
        String text = switch (found.verdict()) {
            case WINNABLE -> "winnable in " + MoveCounts.of(found.moves()) + describeLength(withLowerBound);
            case UNWINNABLE -> "unwinnable" + home.orElse("");
            case UNKNOWN -> "unknown after " + effort + home.orElse("");
        };
        return hasScore() ? text + "; Vegas score " + end().score() : text;
    }

    private String describeLength(boolean withLowerBound) {
        if (found.isShortest()) {
            return ", the shortest possible";
        }
        OptionalInt bound = found.lowerBound();
        return withLowerBound && bound.isPresent() ? "; no line has fewer than " + bound.getAsInt() : "";
    }

    private static String describeHome(BestLine best) {
        return "; " + Words.count(best.home(), "card") + " home after "
                + Words.count(best.moves().size(), "move")
                + (best.isProved()
                        ? ", the most cards possible"
                        : ", and no line has more than " + best.homeBound() + " home");
    }
}
