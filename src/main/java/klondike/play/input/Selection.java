package klondike.play.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Refusal;
import klondike.play.scene.Message;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import klondike.play.scene.VisiblePile;
import org.jspecify.annotations.Nullable;

/**
 * The cards that the player has picked up. It makes a move when they are put down, but only proposes it: the rules
 * accept or refuse it.
 */
public final class Selection {
    private final Supplier<Position> position;
    private final Consumer<Move> play;
    private final Consumer<Message> say;
    private @Nullable Spot held;

    /** Makes an empty selection, which reads the current position, and passes on moves and messages for the player. */
    public Selection(Supplier<Position> position, Consumer<Move> play, Consumer<Message> say) {
        this.position = position;
        this.play = play;
        this.say = say;
    }

    /** Picks up a card with those on it. Given just a place, the drop decides which of its cards moves. */
    void pick(Spot spot) {
        held = hasCard(spot) ? spot : null;
        say.accept(
                held == null
                        ? Message.warning("there is no card to pick up there")
                        : Message.of("Choose where it goes."));
    }

    /** Moves the held cards to a place. A card dropped on any foundation goes to that of its own suit. */
    void drop(Place target) {
        Spot from = held;
        clear();
        if (from == null || from.place() == target) {
            return;
        }
        if (target == Place.STOCK) {
            say.accept(Message.warning("nothing plays onto the stock"));
        } else {
            play.accept(move(from, target.pile()));
        }
    }

    /** Draws from the stock, or sends a card home. A card that cannot go is held, for a second click to place. */
    void click(Spot spot) {
        if (spot.place() == Place.STOCK) {
            clear();
            play.accept(position.get().drawOrRecycle());
        } else if (held != null) {
            drop(spot.place());
        } else if (spot.card().isPresent() && hasCard(spot)) {
            Move home = move(spot, Pile.FOUNDATION);
            Optional<Refusal> refusal = position.get().refusal(home);
            if (refusal.isEmpty()) {
                play.accept(home);
            } else {
                pick(spot);
                say.accept(Message.of(refusal.get().message() + ". Choose where it goes."));
            }
        }
    }

    /** Puts down any held cards, and moves the card at a spot to its foundation. */
    public void sendHome(Spot spot) {
        clear();
        if (spot.card().isPresent() && hasCard(spot) && !spot.place().isFoundation()) {
            play.accept(move(spot, Pile.FOUNDATION));
        }
    }

    public void clear() {
        if (held != null) {
            held = null;
            say.accept(Message.NONE);
        }
    }

    Optional<Place> source() {
        return Optional.ofNullable(held).map(Spot::place);
    }

    public List<Spot> held() {
        Spot spot = held;
        return spot == null
                ? List.of()
                : choices(spot).stream()
                        .map(card -> Spot.of(spot.place(), card))
                        .toList();
    }

    /**
     * The move of the card that was picked. If only a place was picked, it is the move of whichever card there can go.
     * If none can, it is that of the top card, so that the rules can say why not.
     */
    private Move move(Spot from, Pile to) {
        List<Move> moves = choices(from).stream()
                .<Move>map(card -> new Move.Transfer(card, from.place().pile(), to))
                .toList();
        return from.card().isPresent()
                ? moves.get(0)
                : moves.stream()
                        .filter(move -> position.get().refusal(move).isEmpty())
                        .findFirst()
                        .orElse(moves.get(moves.size() - 1));
    }

    private List<Card> choices(Spot spot) {
        VisiblePile cards = cards(spot.place());
        return spot.card()
                .map(cards::from)
                .orElse(
                        spot.place().isColumn()
                                ? cards.faceUp()
                                : cards.top().stream().toList());
    }

    /** Whether the spot still has its card. A key press may have moved it since the mouse button went down. */
    private boolean hasCard(Spot spot) {
        List<Card> there = cards(spot.place()).faceUp();
        return spot.card().map(there::contains).orElse(!there.isEmpty());
    }

    private VisiblePile cards(Place place) {
        return VisiblePile.in(place, position.get());
    }
}
