package klondike.play.input;

import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Refusal;
import klondike.play.Controller;
import klondike.play.scene.Message;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import klondike.play.scene.VisiblePile;
import org.jspecify.annotations.Nullable;

/** Turns picks, drops and taps into moves. It only proposes them: the rules accept or refuse. */
public final class Selection {
    private final Controller controller;
    private @Nullable Spot held;

    public Selection(Controller controller) {
        this.controller = controller;
    }

    /** Picks up a card with those on it. Given just a place, the drop decides which of its cards moves. */
    public void pick(Spot spot) {
        held = hasCard(spot) ? spot : null;
        controller.say(
                held == null
                        ? Message.warning("there is no card to pick up there")
                        : Message.of("Choose where it goes."));
    }

    /** Lays down what is held. Any foundation stands for the card's own. */
    public void drop(Place target) {
        Spot from = held;
        letGo();
        if (from == null || from.place() == target) {
            return;
        }
        if (target == Place.STOCK) {
            controller.say(Message.warning("nothing plays onto the stock"));
        } else {
            controller.play(move(from, target.pile()));
        }
    }

    /** Draws from the stock, or sends a card home. A card that cannot go is held, for a second tap to place. */
    public void tap(Spot spot) {
        if (spot.place() == Place.STOCK) {
            controller.perform(Action.DRAW);
        } else if (held != null) {
            drop(spot.place());
        } else if (spot.card().isPresent() && hasCard(spot)) {
            Move home = move(spot, Pile.FOUNDATION);
            Optional<Refusal> refusal = controller.position().refusal(home);
            if (refusal.isEmpty()) {
                controller.play(home);
            } else {
                pick(spot);
                controller.say(Message.of(refusal.get().message() + ". Choose where it goes."));
            }
        }
    }

    public void letGo() {
        if (held != null) {
            held = null;
            controller.say(Message.NONE);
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

    /** The card that was picked, or else the one that is legal, or else the top one, for the rules to refuse. */
    private Move move(Spot from, Pile to) {
        List<Move> moves = choices(from).stream()
                .<Move>map(card -> new Move.Transfer(card, from.place().pile(), to))
                .toList();
        return from.card().isPresent()
                ? moves.get(0)
                : moves.stream()
                        .filter(move -> controller.position().refusal(move).isEmpty())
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

    /** A key may have moved a card since the mouse went down on it. */
    private boolean hasCard(Spot spot) {
        List<Card> there = cards(spot.place()).faceUp();
        return spot.card().map(there::contains).orElse(!there.isEmpty());
    }

    private VisiblePile cards(Place place) {
        return VisiblePile.in(place, controller.position());
    }
}
