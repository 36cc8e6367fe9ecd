package klondike.format.played;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.deal.Deal;

/**
 * A game together with what its player knows of the cards. Every hint and review gets its view from here.
 *
 * @param deal where the game started
 * @param game the game so far. Made-up cards fill the places that the deal gives as {@code ??}, so do not show it as it is.
 * @param undone the cards that were shown by moves which have been taken back
 */
public record PlayedGame(PartialDeal deal, Game game, Set<Card> undone) {
    public PlayedGame(PartialDeal deal, Game game) {
        this(deal, game, Set.of());
    }

    /** A game with no moves. */
    public static PlayedGame start(PartialDeal deal) {
        return new PlayedGame(deal, Game.of(deal.filled().position()));
    }

    /** The same deal at a later or an earlier point of its game. What the player has seen stays seen. */
    public PlayedGame at(Game other) {
        Set<Card> shown = other.moveCount() < game.moveCount() ? new HashSet<>(undone) : undone;
        for (Game after = game; after.moveCount() > other.moveCount(); after = after.undo()) {
            shown.addAll(PartialDeal.turnedBy(
                    after.undo().position(), after.lastMove().orElseThrow()));
        }
        return new PlayedGame(deal, other, shown);
    }

    public Position position() {
        return game.position();
    }

    /** The deal to search: the one that was given if no move has been made, and otherwise the position reached. */
    public Deal current() {
        return game.moveCount() == 0 ? deal.filled() : Deal.of(position());
    }

    /** The game up to the move that won a challenge, since later moves change nothing. Progress always counts from now. */
    public PlayedGame untilWon() {
        Game first = game;
        while (first.moveCount() > 0
                && first.undo().isWon()
                && position().rules().isChallenge()
                && !position().rules().goal().equals(Goal.PROGRESS)) {
            first = first.undo();
        }
        return at(first);
    }

    /** What a peek can see: every card that the deal names. */
    public PlayerView named() {
        return PlayerView.hidingOnly(position(), deal.unknown());
    }

    /** Only what the player has seen. */
    public PlayerView seen() {
        return PlayerView.hidingOnly(position(), unseen());
    }

    /** What the player has seen, and with unlimited passes also the named cards of the stock, since a pass is free. */
    public PlayerView known() {
        Set<Card> unseen = unseen();
        if (position().rules().passes().isEmpty()) {
            position().stock().forEach(unseen::remove);
            unseen.addAll(deal.unknown());
        }
        return PlayerView.hidingOnly(position(), unseen);
    }

    private Set<Card> unseen() {
        Set<Card> unseen = new HashSet<>(deal.unknown());
        if (!deal.learnt().all()) {
            unseen.addAll(PlayerView.seenIn(game).unseen());
            unseen.removeAll(deal.learnt().atStart());
            unseen.removeAll(undone);
        }
        return unseen;
    }

    /** The face-down cards and the cards of the stock that the player has seen. With the position, they say all that is known. */
    public List<Card> learnt() {
        Set<Card> cards = new HashSet<>(Learnt.covered(position()));
        position().waste().forEach(cards::remove);
        cards.removeAll(unseen());
        return Learnt.sorted(cards);
    }

    /** What the player had seen before the first move, which is where a review begins. */
    public PlayerView seenAtStart() {
        Game start = game.restart();
        if (!deal.learnt().all()) {
            return new PlayedGame(deal, start).seen();
        }
        // Such a deal names a card because a move showed it. If none did, the player knew it without them.
        Set<Card> unseen = new HashSet<>(deal.unknown());
        Position position = start.position();
        for (Move move : game.moves()) {
            unseen.addAll(PartialDeal.turnedBy(position, move));
            position = position.play(move);
        }
        unseen.retainAll(Learnt.covered(start.position()));
        unseen.removeAll(deal.learnt().atStart());
        return PlayerView.hidingOnly(start.position(), unseen);
    }
}
