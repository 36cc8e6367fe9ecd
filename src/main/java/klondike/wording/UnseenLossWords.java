package klondike.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Pile;
import klondike.PlayerView;
import klondike.solver.Odds;
import klondike.wording.reasons.Explanation;

/** Says why a view is lost however its unseen cards lie. It blames only known cards. */
public final class UnseenLossWords {
    private final PlayerView view;
    private final Odds odds;

    /** At a standstill no unseen card is turned, so the cards that lie directly on them never move. */
    private final List<Card> lids = new ArrayList<>();

    private final Optional<Explanation> explanation;

    /** The odds must be a loss. */
    public UnseenLossWords(PlayerView view, Odds odds) {
        this.view = view;
        this.odds = odds;
        for (Pile pile : Pile.COLUMNS) {
            int lastUnseen = view.faceDown(pile).lastIndexOf(Optional.<Card>empty());
            if (odds.isAtStandstill() && lastUnseen >= 0) {
                lids.add(cards(pile).get(lastUnseen + 1).orElseThrow());
            }
        }
        List<Card> neverMoved =
                Stream.concat(lids.stream(), odds.neverMoved().stream()).toList();
        explanation = Explanation.simplest(view.arrange(view.unseen()), view.unseen(), neverMoved)
                .filter(reason -> reason.isWhole() || !odds.isAtStandstill());
    }

    /** The reason, unless there is no more to say than that the game is lost. */
    public Optional<String> reason() {
        Optional<String> told = explanation.map(reason -> String.join(" ", reason.paragraphs()));
        if (odds.isAtStandstill()) {
            return Optional.of("No line of play turns an unseen card in a column, or lets one be played."
                    + told.map(text -> " " + text)
                            .orElse(lids.isEmpty() ? "" : " " + Words.list(lids, "and") + " can never move."));
        }
        return told.isPresent() || view.unseen().size() <= 1
                ? told
                : Optional.of("Whatever is turned next, every line of play ends with cards that block each other.");
    }

    /** The cards that the reason shows never to move, the chief one first. */
    public List<Card> blamed() {
        return explanation.map(Explanation::blamed).orElse(lids);
    }

    /** The topmost card of each column that is proved never to move, from the left. */
    public List<Card> stuck() {
        return Pile.COLUMNS.stream()
                .flatMap(pile -> cards(pile).stream()
                        .flatMap(Optional::stream)
                        .filter(card ->
                                lids.contains(card) || odds.neverMoved().contains(card) || blamed().contains(card))
                        .reduce((lower, upper) -> upper)
                        .stream())
                .toList();
    }

    private List<Optional<Card>> cards(Pile column) {
        return Stream.concat(
                        view.faceDown(column).stream(),
                        view.faceUp(column).stream().map(Optional::of))
                .toList();
    }
}
