package klondike.play.scene;

import java.util.Optional;
import klondike.Card;

/** What a player points at: a face-up card, or else just a place. */
public record Spot(Place place, Optional<Card> card) {
    public static Spot of(Place place) {
        return new Spot(place, Optional.empty());
    }

    public static Spot of(Place place, Card card) {
        return new Spot(place, Optional.of(card));
    }
}
