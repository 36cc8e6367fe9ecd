package klondike.format.played;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import klondike.Card;
import klondike.Position;
import klondike.format.FormatException;
import klondike.format.text.CardText;

/**
 * Which covered cards of a deal its player has seen, beside those that the game's moves show. A deal may name a card that
 * nobody has seen, as a seed does, so naming a card does not make it learnt.
 *
 * @param atStart the cards that were seen before the first move, as by an undo or an earlier pass through the stock
 * @param all whether the game is played elsewhere and its cards are named as they show, so that every named card has been
 *     seen by now
 */
public record Learnt(Set<Card> atStart, boolean all) {
    public static final Learnt NONE = new Learnt(Set.of(), false);
    public static final Learnt ALL = new Learnt(Set.of(), true);

    /** The cards that are not in plain sight: those face down in a column, the stock, and the waste under its top card. */
    public static List<Card> covered(Position position) {
        List<Card> cards = new ArrayList<>();
        position.columns().forEach(column -> cards.addAll(column.faceDown()));
        cards.addAll(position.waste());
        position.wasteTop().ifPresent(cards::remove);
        cards.addAll(position.stock());
        return cards;
    }

    /** Reads a log's header, which {@link #toString} writes. */
    public static Learnt parse(String text) {
        boolean all = text.matches("(?i)all\\b.*");
        try {
            String cards = text.replaceFirst("(?i)^(?:all\\b|none$)", "").replaceFirst("(?i)from the start$", "");
            return new Learnt(Set.copyOf(CardText.parseAll(cards.strip())), all);
        } catch (FormatException notACard) {
            throw new FormatException("'learnt:' is all, none or a list of cards, and " + notACard.problem());
        }
    }

    /** The cards in the order of the pack, so that a list of them tells nothing of where they lie. */
    public static List<Card> sorted(Collection<Card> cards) {
        return Card.pack().stream().filter(cards::contains).toList();
    }

    /** Returns {@code none}, {@code 5S KS}, {@code all} or {@code all, 5S KS from the start}. */
    @Override
    public String toString() {
        String cards = CardText.join(sorted(atStart));
        if (cards.isEmpty()) {
            return all ? "all" : "none";
        }
        return all ? "all, " + cards + " from the start" : cards;
    }
}
