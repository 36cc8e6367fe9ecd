package klondike.wording;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.advice.Loss;
import klondike.solver.Stop;
import klondike.solver.Verdict;
import klondike.wording.reasons.Explanation;

/** Says why a position is lost. Every sentence follows from the layout, from a proof, or from a win under easier rules. */
public final class LossWords {
    private final Loss loss;
    private final Position position;
    private final Optional<Explanation> reason;

    public LossWords(Loss loss) {
        this.loss = loss;
        position = loss.position();
        reason = Explanation.simplest(position, List.of(), loss.neverMoved());
    }

    /** The simplest reason, in short paragraphs. It names face-down cards. */
    public List<String> paragraphs() {
        if (reason.isEmpty()) {
            return causes().isEmpty() ? List.of(withoutSimpleReason()) : causes();
        }
        // A whole reason has shown already what the order of the stock does, but not what a rule does.
        List<String> causes = reason.get().isWhole() ? rulesToBlame() : causes();
        return Stream.concat(causes.stream(), reason.get().paragraphs().stream())
                .toList();
    }

    /** The cards that the paragraphs show to be stuck. */
    public List<Card> blamed() {
        return reason.map(Explanation::blamed).orElse(List.of());
    }

    private String withoutSimpleReason() {
        if (loss.stop().isPresent()) {
            return "The short search for a reason "
                    + (loss.stop().get() == Stop.INTERRUPTED ? "was interrupted." : "ran out before it had an answer.");
        }
        return "There is no short reason: every line of play was tried, and each runs out of moves.";
    }

    /** The stuck cards that are face up, and so can be shown during a game. */
    public List<Card> visiblyStuck() {
        return loss.stuck().stream()
                .filter(card -> position.columns().stream()
                        .anyMatch(column -> column.faceUp().contains(card)))
                .toList();
    }

    /** One short sentence for a player at the table, if there is anything to say. It names no card that is out of sight. */
    public Optional<String> brief() {
        if (!visiblyStuck().isEmpty()) {
            return Optional.of(Words.list(visiblyStuck(), "and") + " can never move.");
        }
        return Stream.concat(blamed().stream(), loss.stuck().stream())
                .flatMap(card -> Pile.COLUMNS.stream()
                        .filter(pile -> position.column(pile).faceDown().contains(card)))
                .findFirst()
                .map(pile -> "A face-down card in " + pile + " can never move.")
                .or(() -> causes().stream().findFirst());
    }

    /** The rules without which the game is won; or failing those the order of the stock, if a free choice from it wins. */
    private List<String> causes() {
        return rulesToBlame().isEmpty() && loss.easierRules().containsValue(Verdict.WINNABLE)
                ? List.of("The order of the stock is to blame: with a free choice from it, the game could be won.")
                : rulesToBlame();
    }

    /** A sentence for the pass limit and one for cards back, each if the game is won once that rule alone is eased. */
    private List<String> rulesToBlame() {
        Rules rules = position.rules();
        return loss.easierRules().entrySet().stream()
                .filter(verdict -> verdict.getValue() == Verdict.WINNABLE
                        && verdict.getKey().draw() == rules.draw())
                .map(verdict -> verdict.getKey().allowsCardsBack() == rules.allowsCardsBack()
                        ? "The passes run out: without the pass limit, the game could be won."
                        : "The game could be won with cards back from the foundations.")
                .toList();
    }
}
