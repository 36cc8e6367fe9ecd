package klondike.cli.serve;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.PlayerView;
import klondike.cli.io.UserError;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.Replay;
import klondike.format.deals.PartialDeal;
import klondike.format.moves.LogNotation;
import klondike.format.text.Line;

/** The game that a request is about: its deal, which may be a log with moves of its own, and then the moves played. */
public final class PlayedGame {
    private final Replay start;
    private final PartialDeal cards;
    private final Game game;

    PlayedGame(Replay start, List<String> played) {
        this.start = start;
        this.cards = new PartialDeal(start.deal(), start.unknown());
        Game current = start.game();
        for (int i = 0; i < played.size(); i++) {
            try {
                current = play(current, Line.clean(played.get(i)));
            } catch (FormatException | IllegalMoveException wrong) {
                throw new UserError("played: move " + (i + 1) + ": " + wrong.getMessage());
            }
        }
        this.game = current;
    }

    private Game play(Game before, String move) {
        Game after = LogNotation.parse(move).apply(before);
        if (cards.turnsUnknown(before, after)) {
            throw new FormatException(PartialDeal.cannotFollow(move));
        }
        return after;
    }

    /** The game after the moves. Made-up cards fill the places that the deal gives as {@code ??}, so do not show it as it is. */
    public Game game() {
        return game;
    }

    /** The deal to search: the one that was given if no move has been made, and otherwise the position reached. */
    public Deal deal() {
        return game.moveCount() == 0 ? start.deal() : Deal.of(game.position());
    }

    /** The position reached, on one line, with {@code ??} for each card that the deal does not name. */
    public String positionLine() {
        return cards.mask(game.position().toString());
    }

    /** {@link Replay#seen} if the stock is unseen and otherwise {@link Replay#known}, with the cards turned since then. */
    public PlayerView view(boolean unseenStock) {
        Set<Card> unseen = new HashSet<>((unseenStock ? start.seen() : start.known()).unseen());
        unseen.retainAll(PlayerView.seenIn(game).unseen());
        unseen.addAll(start.unknown());
        return PlayerView.hiding(game.position(), unseen);
    }
}
