package klondike.wording.reasons;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Position;
import klondike.wording.Words;

/**
 * Why a position is lost.
 *
 * @param blamed the cards that it shows never to move, the chief one first; none if it blames no single card
 * @param effort what it asks of its reader, in sentences
 */
public record Explanation(List<Card> blamed, List<String> paragraphs, int effort) {
    /** With no more cards than this that can move, a player can see the standstill at the table. */
    private static final int MOST_MOVING = 8;

    /** The effort of a step whose cause cannot be given. Any reason without one is better. */
    static final int UNEXPLAINED = 100;

    /** Whether the paragraphs give a cause for every step. */
    public boolean isWhole() {
        return effort < UNEXPLAINED;
    }

    /**
     * The simplest reason, if there is one that a person could follow. It says of no unknown card where it lies.
     *
     * @param neverMoved cards that a proof has shown never to move. They help where the layout alone shows too little.
     */
    public static Optional<Explanation> simplest(
            Position position, Collection<Card> unknown, Collection<Card> neverMoved) {
        Places places = new Places(position, unknown);
        CardMarks inTalon =
                CardMarks.of(neverMoved.stream().filter(places.talon::contains).toList());
        Outlook anyway = new Outlook(places, inTalon, inTalon);
        Stream<Explanation> blockades = Card.pack().stream()
                .filter(card -> !places.isHome(card) && !unknown.contains(card) && !inTalon.contains(card))
                .filter(card -> anyway.isAtHand(card) && (places.isInColumn(card) || !unknown.isEmpty()))
                .flatMap(card -> blockade(places, anyway, card, neverMoved.contains(card)).stream());
        CardMarks proved = CardMarks.of(neverMoved);
        return Stream.concat(standstill(places, new Outlook(places, proved, proved)).stream(), blockades)
                .min(Comparator.comparingInt(Explanation::effort));
    }

    private static Optional<Explanation> blockade(Places places, Outlook anyway, Card card, boolean isProved) {
        Blockade toColumn = new Blockade(places, anyway, card, false);
        if (!toColumn.outlook().isAtHand(card) || !toColumn.holds() && !isProved) {
            return Optional.empty();
        }
        Blockade toHome = new Blockade(places, anyway, card, true);
        return toHome.holds() || isProved ? Optional.of(BlockadeWords.of(card, toColumn, toHome)) : Optional.empty();
    }

    private static Optional<Explanation> standstill(Places places, Outlook outlook) {
        List<Card> moving = Card.pack().stream().filter(outlook.moves::contains).toList();
        if (moving.size() > MOST_MOVING
                || places.unknown.size() > 0
                || outlook.home.size() == Card.pack().size()) {
            return Optional.empty();
        }
        String stock = places.talon.isEmpty() ? "." : ", and nor does any that the stock turns up.";
        String text = moving.isEmpty()
                ? "No card can move. None in the columns fits anywhere"
                : "No card but " + Words.list(moving, "and") + " can ever move. No other face-up card fits anywhere";
        return Optional.of(new Explanation(List.of(), List.of(text + stock), 1 + moving.size() * moving.size() / 4));
    }
}
