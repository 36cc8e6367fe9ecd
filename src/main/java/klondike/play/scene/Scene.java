package klondike.play.scene;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.Scoring;
import klondike.deal.Deal;
import klondike.wording.Narration;
import klondike.wording.Words;

/**
 * A snapshot of a game, for a view to draw. It has only the number of face-down cards, so no view can show one.
 *
 * @param held the cards that have been picked up, deepest first
 * @param advised where a suggested move starts and ends, or the cards that a peek has found to be stuck
 * @param useful the actions that would do something now
 */
public record Scene(
        String title,
        Map<Place, VisiblePile> places,
        Standing standing,
        List<Spot> held,
        Set<Spot> advised,
        Message message,
        Set<Action> useful) {
    /**
     * How the game stands.
     *
     * @param seconds the time, if the game is timed
     * @param rules the rules from here on, whose pass limit is the passes that are left
     * @param stockSpent whether the last pass that the rules allow has emptied the stock
     */
    public record Standing(int score, int moves, OptionalLong seconds, boolean won, Rules rules, boolean stockSpent) {
        public static Standing of(Game game, OptionalLong seconds) {
            Position position = game.position();
            boolean stockSpent =
                    position.stock().isEmpty() && position.passesLeft().orElse(0) == 1;
            return new Standing(
                    game.score(), game.moveCount(), seconds, position.isWon(), position.rulesFromHere(), stockSpent);
        }

        /** Such as "2 passes left", "Last pass" or "No pass left". It is empty if the passes are unlimited. */
        public Optional<String> passesLeft() {
            return stockSpent
                    ? Optional.of("No pass left")
                    : Narration.passesLeft(rules).map(Words::capitalised);
        }

        @Override
        public String toString() {
            return (rules.scoring() == Scoring.VEGAS ? "Vegas score " : "Score ") + score + "   Moves " + moves
                    + (seconds.isPresent() ? "   Time " + Narration.clock(seconds.getAsLong()) : "");
        }
    }

    private static final int LONGEST_NAME = 27;

    public VisiblePile cards(Place place) {
        return Objects.requireNonNull(places.get(place));
    }

    /**
     * Names the deal and the rules. A long name is left out, since it may be the deal's line, which would give the
     * face-down cards away.
     */
    public static String title(Deal deal) {
        return (deal.name().length() <= LONGEST_NAME ? "Deal " + deal.name() : "Your deal") + ", " + deal.rules();
    }

    /** What shows in each place. The fan of the waste leaves out any unknown card, and those under it. */
    public static Map<Place, VisiblePile> places(Position position, Set<Card> unknown) {
        Map<Place, VisiblePile> places = new EnumMap<>(Place.class);
        for (Place place : Place.values()) {
            places.put(place, VisiblePile.in(place, position).above(unknown));
        }
        return places;
    }

    /** The spots of those of the cards that show. */
    public static Set<Spot> spots(List<Card> cards, Position position) {
        return Arrays.stream(Place.values())
                .flatMap(place -> VisiblePile.in(place, position).faceUp().stream()
                        .filter(cards::contains)
                        .map(card -> Spot.of(place, card)))
                .collect(Collectors.toSet());
    }

    /** The spots to highlight for a move: where it starts and ends, or the stock for a draw or a recycle. */
    public static Set<Spot> ends(Move move, Position position) {
        if (!(move instanceof Move.Transfer transfer)) {
            return Set.of(Spot.of(Place.STOCK));
        }
        Place to = Place.of(transfer.to(), transfer.card());
        return Set.of(
                Spot.of(Place.of(transfer.from(), transfer.card()), transfer.card()),
                new Spot(to, VisiblePile.in(to, position).top()));
    }
}
