package klondike.play.input;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;

/** Passes keys to a table. A move is two keys, from and to; the same key twice sends a card home. */
public final class Keyboard {
    private Keyboard() {}

    /** Takes a character, or one of "space", "enter", "escape", "left" and "right". Other keys do nothing. */
    public static void press(String name, Session table) {
        String key = name.toLowerCase(Locale.ROOT);
        table.actions().stream()
                .filter(action -> action.hasKey(key))
                .findFirst()
                .ifPresentOrElse(table::perform, () -> table.hand().ifPresent(hand -> move(key, hand, table.scene())));
    }

    private static void move(String key, Selection hand, Scene scene) {
        Optional<Place> source = hand.source();
        if (key.equals("escape")) {
            hand.letGo();
        } else if (key.equals("f") && source.map(Place::isFoundation).orElse(true)) {
            hand.pick(Spot.of(nextFoundation(source.orElse(Place.CLUBS), scene)));
        } else if (key.matches("[1-7wf]")) {
            Place place = key.equals("w")
                    ? Place.WASTE
                    : key.equals("f") ? Place.SPADES : Place.COLUMNS.get(Integer.parseInt(key) - 1);
            if (source.isEmpty()) {
                hand.pick(Spot.of(place));
            } else {
                hand.drop(place == source.get() ? Place.SPADES : place);
            }
        }
    }

    /** Each press picks the next foundation that has a card. */
    private static Place nextFoundation(Place after, Scene scene) {
        List<Place> all = Place.FOUNDATIONS;
        return IntStream.rangeClosed(1, all.size())
                .mapToObj(step -> all.get((all.indexOf(after) + step) % all.size()))
                .filter(place -> scene.cards(place).size() > 0)
                .findFirst()
                .orElse(after);
    }
}
