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
            return List.of(withoutSimpleReason());
        }
        Optional<String> cause = reason.get().isWhole() ? Optional.empty() : easierWin();
        return Stream.concat(cause.stream(), reason.get().paragraphs().stream()).toList();
    }

    /** The cards that the paragraphs show to be stuck. */
    public List<Card> blamed() {
        return reason.map(Explanation::blamed).orElse(List.of());
    }

    private String withoutSimpleReason() {
        if (loss.stop().isPresent() && easierWin().isEmpty()) {
            return "The short search for a reason "
                    + (loss.stop().get() == Stop.INTERRUPTED ? "was interrupted." : "ran out before it had an answer.");
        }
        return easierWin()
                .orElse("There is no short reason: every line of play was tried, and each runs out of moves.");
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
                .or(this::easierWin);
    }

    /** The last of the easier rules are the closest to those in force. */
    private Optional<String> easierWin() {
        return loss.easierRules().entrySet().stream()
                .filter(verdict -> verdict.getValue() == Verdict.WINNABLE)
                .reduce((earlier, later) -> later)
                .map(verdict -> cause(verdict.getKey()));
    }

    private String cause(Rules easier) {
        if (easier.draw() != position.rules().draw()) {
            return "The order of the stock is to blame: with a free choice from it, the game could be won.";
        }
        return easier.allowsCardsBack() != position.rules().allowsCardsBack()
                ? "The game could be won with cards back from the foundations."
                : "The passes run out: with more of them, the game could be won.";
    }
}
