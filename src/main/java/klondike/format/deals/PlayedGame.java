package klondike.format.deals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.deal.Deal;

/**
 * A game together with what its player knows of the cards. Every hint gets its view from here.
 *
 * @param deal where the game started
 * @param game the game so far. Made-up cards fill the places that the deal gives as {@code ??}, so do not show it as it is.
 * @param hidesStock whether the deal names cards of the stock that the player has yet to draw, as a seed does. A player who
 *     types a position names only what has been seen.
 */
public record PlayedGame(PartialDeal deal, Game game, boolean hidesStock) {
    /**
     * A game with no moves.
     *
     * @param isRecord whether a program wrote the deal down, which names every card whether or not it was seen
     */
    public static PlayedGame start(PartialDeal deal, boolean isRecord) {
        Position start = deal.filled().position();
        // Whoever could name every face-down card could also name a card of the stock that had never been drawn.
        boolean hasFaceDownCard =
                start.columns().stream().anyMatch(column -> !column.faceDown().isEmpty());
        return new PlayedGame(deal, Game.of(start), deal.isWhole() && (isRecord || hasFaceDownCard));
    }

    /** The same deal at another point of its game. */
    public PlayedGame at(Game other) {
        return new PlayedGame(deal, other, hidesStock);
    }

    public Position position() {
        return game.position();
    }

    /** The deal to search: the one that was given if no move has been made, and otherwise the position reached. */
    public Deal current() {
        return game.moveCount() == 0 ? deal.filled() : Deal.of(position());
    }

    /** Only what the player has seen. */
    public PlayerView seen() {
        Set<Card> unseen = new HashSet<>(deal.unknown());
        if (hidesStock) {
            List<Card> neverDrawn = new ArrayList<>(PlayerView.seenIn(game).unseen());
            neverDrawn.retainAll(position().stock());
            unseen.addAll(neverDrawn);
        }
        return hiding(unseen);
    }

    /** What a peek can see: every card that the deal names. */
    public PlayerView named() {
        return PlayerView.hidingOnly(position(), deal.unknown());
    }

    /** A deal with unknown cards names only what its player has learned, so there a named face-down card is known. */
    private PlayerView hiding(Set<Card> cards) {
        return deal.isWhole() ? PlayerView.hiding(position(), cards) : PlayerView.hidingOnly(position(), cards);
    }

    /** What the player has seen, and with unlimited passes also the named cards of the stock, since a pass is free. */
    public PlayerView known() {
        return position().rules().passes().isPresent() ? seen() : hiding(deal.unknown());
    }
}
