package klondike.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Position;
import klondike.Rules;
import klondike.advice.Loss;
import klondike.solver.Stop;
import klondike.solver.Verdict;

/** Says why a position is lost. Every sentence follows from a proof, from the layout, or from a win under easier rules. */
public final class LossWords {

    private final Loss loss;
    private final Position position;
    private final Obstacles obstacles;

    public LossWords(Loss loss) {
        this.loss = loss;
        this.position = loss.position();
        this.obstacles = new Obstacles(position, loss.neverMoved(), loss.neverHome());
    }

    /** The whole explanation, in short paragraphs. It names face-down cards. */
    public List<String> paragraphs() {
        List<String> paragraphs = new ArrayList<>();
        if (loss.stop().isPresent()) {
            paragraphs.add("The short search for stuck cards "
                    + (loss.stop().get() == Stop.INTERRUPTED
                            ? "was interrupted."
                            : "ran out before it had an answer."));
        } else if (loss.stuck().isEmpty()) {
            paragraphs.add(withoutStuckCard());
        } else {
            paragraphs.addAll(new StuckWords(obstacles).paragraphs());
        }
        paragraphs.addAll(aboutRules());
        return paragraphs;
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
        if (!loss.stuck().isEmpty()) {
            return Optional.of("A face-down card in "
                    + obstacles.place(new StuckWords(obstacles).plainestGroup().get(0)) + " can never move.");
        }
        // The last of the easier rules are the closest to those in force.
        return loss.easierRules().keySet().stream()
                .filter(rules -> verdict(rules) == Verdict.WINNABLE)
                .reduce((earlier, later) -> later)
                .map(rules -> "It could be won with " + change(rules) + ".");
    }

    private String withoutStuckCard() {
        List<String> sentences = new ArrayList<>(List.of("The proof blames no single card of the tableau."));
        List<String> lowest = loss.neverHome().stream()
                .filter(card -> card.rank() == Card.ACE || !loss.neverHome().contains(Obstacles.before(card)))
                .map(obstacles::located)
                .toList();
        if (!loss.neverMoved().isEmpty()) {
            sentences.add(Words.list(loss.neverMoved(), "and") + " can never be played from the stock or waste.");
        }
        if (!lowest.isEmpty()) {
            sentences.add("However you play, " + Words.list(lowest, "and") + " can never go home.");
        }
        return String.join(" ", sentences);
    }

    private List<String> aboutRules() {
        Rules rules = position.rules();
        Rules freeChoice = rules.withDraw(1).withUnlimitedPasses();
        List<String> sentences = new ArrayList<>();
        if (rules.equals(freeChoice)
                && position.stock().size() + position.waste().size() > 1) {
            sentences.add("The order of the stock does not matter, since draw 1 reaches every card.");
        }
        for (Rules easier : loss.easierRules().keySet()) {
            boolean isAboutPasses = easier.equals(rules.withUnlimitedPasses());
            if (easier.equals(freeChoice)) {
                sentences.add(aboutOrder(freeChoice));
            } else if (!isAboutPasses || verdict(freeChoice) != Verdict.UNWINNABLE) {
                sentences.add(
                        switch (verdict(easier)) {
                            case WINNABLE -> "The game could be won with " + change(easier) + ".";
                            case UNWINNABLE -> Words.capitalised(change(easier)) + " alone would not help.";
                            case UNKNOWN -> "A short search could not tell if " + change(easier) + " would help.";
                        });
            }
        }
        return sentences;
    }

    private String aboutOrder(Rules freeChoice) {
        String cause = position.rules().draw() == 1 ? "The pass limit" : "The order of the stock";
        String limit = position.rules().passes().isPresent() ? ", nor does the pass limit" : "";
        return switch (verdict(freeChoice)) {
            case WINNABLE -> cause + " matters: the game could be won with " + change(freeChoice) + ".";
            case UNWINNABLE ->
                "The order of the stock does not matter" + limit
                        + ": the game is lost even with a free choice from the stock.";
            case UNKNOWN -> "A short search could not tell if the order of the stock matters.";
        };
    }

    /** How some easier rules differ from those in force. */
    private String change(Rules easier) {
        Rules rules = position.rules();
        if (easier.draw() != rules.draw()) {
            return "a free choice from the stock";
        }
        return easier.allowsCardsBack() != rules.allowsCardsBack()
                ? "cards back from the foundations"
                : "unlimited passes";
    }

    private Verdict verdict(Rules easier) {
        return loss.easierRules().getOrDefault(easier, Verdict.UNKNOWN);
    }
}
