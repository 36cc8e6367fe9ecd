package klondike.play.input;

import java.util.Optional;
import java.util.function.LongSupplier;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import org.jspecify.annotations.Nullable;

/** Tells a mouse's taps from its drags, and passes them to a {@link Selection}. */
public final class Pointer {
    private static final long DOUBLE_CLICK_NANOS = 350_000_000;

    private final Selection hand;
    private final LongSupplier nanoTime;
    private @Nullable Spot pressed;
    private boolean dragging;
    private @Nullable Place lastTapped;
    private long lastTapTime;

    public Pointer(Selection hand, LongSupplier nanoTime) {
        this.hand = hand;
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
            hand.pick(pressed);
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
            place.ifPresentOrElse(hand::drop, hand::letGo);
        } else if (from != null && stayed) {
            tap(from);
        } else {
            hand.letGo();
        }
        press(Optional.empty());
    }

    /** The first click of a double-click has done the work. The second must not send the next card after it. */
    private void tap(Spot spot) {
        long now = nanoTime.getAsLong();
        boolean second =
                spot.place() == lastTapped && spot.place() != Place.STOCK && now - lastTapTime < DOUBLE_CLICK_NANOS;
        lastTapped = second ? null : spot.place();
        lastTapTime = now;
        if (!second) {
            hand.tap(spot);
        }
    }
}
