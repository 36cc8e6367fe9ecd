package klondike.play.input;

import java.util.Optional;
import java.util.function.LongSupplier;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import org.jspecify.annotations.Nullable;

/** Tells mouse clicks from drags, and passes them to a {@link Selection}. */
public final class Pointer {
    private static final long DOUBLE_CLICK_NANOS = 350_000_000;

    private final Selection selection;
    private final LongSupplier nanoTime;
    private @Nullable Spot pressed;
    private boolean dragging;
    private @Nullable Place lastClicked;
    private long lastClickTime;

    public Pointer(Selection selection, LongSupplier nanoTime) {
        this.selection = selection;
        this.nanoTime = nanoTime;
    }

    public void press(Optional<Spot> spot) {
        pressed = spot.orElse(null);
        dragging = false;
    }

    /** The mouse has moved with its button down. */
    public void drag() {
        if (!dragging && pressed != null && pressed.card().isPresent()) {
            dragging = true;
            selection.pick(pressed);
        }
    }

    public boolean isDragging() {
        return dragging;
    }

    public void release(Optional<Place> place) {
        Spot from = pressed;
        boolean stayed = from != null && place.equals(Optional.of(from.place()));
        if (!stayed) {
            drag();
        }
        if (dragging) {
            place.ifPresentOrElse(selection::drop, selection::clear);
        } else if (from != null && stayed) {
            click(from);
        } else {
            selection.clear();
        }
        press(Optional.empty());
    }

    /** The first click of a double-click has done the work. The second must not send the next card after it. */
    private void click(Spot spot) {
        long now = nanoTime.getAsLong();
        boolean second =
                spot.place() == lastClicked && spot.place() != Place.STOCK && now - lastClickTime < DOUBLE_CLICK_NANOS;
        lastClicked = second ? null : spot.place();
        lastClickTime = now;
        if (!second) {
            selection.click(spot);
        }
    }
}
