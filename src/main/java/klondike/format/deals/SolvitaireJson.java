package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Position;

/** Writes Solvitaire's JSON, which {@link JsonDeal} reads. In the tableau, a lower-case suit means face down. */
public final class SolvitaireJson {
    static final String TABLEAU = "tableau piles";

    private SolvitaireJson() {}

    /**
     * Writes what Solvitaire loads: ten as 10, the next card of the stock last, and every card of the foundations. No card
     * needs escaping, and Jackson's own way to space a line like this would need a later version of it.
     */
    public static String write(Position position) {
        List<Card> stock = new ArrayList<>(position.stock());
        Collections.reverse(stock);
        List<Card> home = Card.pack().stream()
                .filter(card -> card.rank() <= position.foundationHeight(card.suit()))
                .toList();
        return "{\"" + TABLEAU + "\": "
                + position.columns().stream()
                        .map(column -> pile(column.faceDown(), column.faceUp()))
                        .toList()
                + ", \"stock\": " + pile(List.of(), stock)
                + (position.waste().isEmpty() ? "" : ", \"waste\": " + pile(List.of(), position.waste()))
                + (home.isEmpty() ? "" : ", \"foundations\": " + pile(List.of(), home)) + "}";
    }

    private static List<String> pile(List<Card> faceDown, List<Card> faceUp) {
        return Stream.concat(
                        faceDown.stream().map(card -> name(card).toLowerCase(Locale.ROOT)),
                        faceUp.stream().map(SolvitaireJson::name))
                .toList();
    }

    private static String name(Card card) {
        return '"' + card.toString().replace("T", "10") + '"';
    }
}
