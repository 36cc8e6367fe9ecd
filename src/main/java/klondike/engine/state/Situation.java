package klondike.engine.state;

import java.util.List;
import klondike.Card;
import klondike.Column;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.spelling.Rule;

/**
 * What a player knows, in the engine's terms. The unknown cards lie in an order that means nothing, and are called
 * <i>fillers</i> for that reason.
 *
 * @param guess the position, with fillers in the unknown places
 * @param unknown the fillers
 * @param turning those of them that the player's last moves have brought into sight. A move is judged before those are known.
 */
public record Situation(Position guess, long unknown, long turning) {
    public static Situation of(PlayerView view) {
        Rule.refuseChallenge(view.rules());
        return new Situation(view.arrange(view.unseen()), CardBits.of(view.unseen()), 0);
    }

    /** The situation after some legal moves, none of which may use a card that an earlier one turns. */
    public Situation after(List<Move> line) {
        Position position = guess;
        long shown = turning;
        for (Move move : line) {
            Position before = position;
            position = before.play(move);
            for (Column column : position.columns()) {
                shown |= CardBits.of(column.faceUp());
            }
            int wasteSize = position.waste().size();
            shown |= CardBits.of(position.waste()
                    .subList(Math.max(0, Math.min(before.waste().size(), wasteSize - 1)), wasteSize));
        }
        return new Situation(position, unknown, shown & unknown);
    }

    /** The moves of a line up to the first that turns an unknown card. */
    public List<Move> untilTurn(List<Move> line) {
        Situation reached = this;
        int count = 0;
        while (count < line.size() && reached.turning == 0) {
            reached = reached.after(line.subList(count, ++count));
        }
        return line.subList(0, count);
    }

    /** The places in the talon of the cards that have not been seen, with a bit for each, waste first. */
    public int unseenPlaces() {
        int places = 0;
        int place = 0;
        for (List<Card> pile : List.of(guess.waste(), guess.stock())) {
            for (Card card : pile) {
                places |= CardBits.any(CardBits.bit(CardBits.of(card)) & unknown & ~turning) << place++;
            }
        }
        return places;
    }

    /** The same cards under other rules with the same pass limit. */
    public Situation withRules(Rules rules) {
        return new Situation(guess.withRules(rules), unknown, turning);
    }
}
