package klondike.play.input;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;

/** Passes key presses to a session. A move is two keys, from and to; the same key twice sends a card home. */
public final class Keyboard {
    private Keyboard() {}

    /** Takes a character, or one of "space", "enter", "escape", "left" and "right". Other keys do nothing. */
    public static void press(String name, Session session) {
        String key = name.toLowerCase(Locale.ROOT);
        session.actions().stream()
                .filter(action -> action.hasKey(key))
                .findFirst()
                .ifPresentOrElse(
                        session::perform,
                        () -> session.selection().ifPresent(selection -> move(key, selection, session.scene())));
    }

    private static void move(String key, Selection selection, Scene scene) {
        Optional<Place> source = selection.source();
        if (key.equals("escape")) {
            selection.clear();
        } else if (key.equals("f") && source.map(Place::isFoundation).orElse(true)) {
            selection.pick(Spot.of(nextFoundation(source.orElse(Place.CLUBS), scene)));
        } else if (key.matches("[1-7wf]")) {
            Place place = key.equals("w")
                    ? Place.WASTE
                    : key.equals("f") ? Place.SPADES : Place.COLUMNS.get(Integer.parseInt(key) - 1);
            if (source.isEmpty()) {
                selection.pick(Spot.of(place));
            } else {
                selection.drop(place == source.get() ? Place.SPADES : place);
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
