package klondike.format.deals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Column;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.spelling.Respelling;

/**
 * A deal in which the place of some cards may be unknown, as in a game with real cards. The rules need all 52, so the
 * unknown cards fill the places that were written {@code ??}, in an arbitrary order. That order is never to be shown or
 * solved. A game can still be played from it, as long as no move turns an unknown card.
 *
 * @param filled the deal with those places filled
 * @param unknown the cards that fill them; none if the whole deal is known
 */
public record PartialDeal(Deal filled, Set<Card> unknown) {
    public static PartialDeal whole(Deal deal) {
        return new PartialDeal(deal, Set.of());
    }

    public boolean isWhole() {
        return unknown.isEmpty();
    }

    public PartialDeal withRules(Rules rules) {
        return new PartialDeal(filled.withRules(rules), unknown);
    }

    /** Writes {@code ??} for each unknown card in a text about this deal, such as its line, a board or a log. */
    public String mask(String text) {
        return isWhole() ? text : Respelling.cards(text, card -> unknown.contains(card) ? "??" : card.toString());
    }

    /**
     * The cards that a legal move brings into sight, in the order that it does: those of a draw, the face-down card that it
     * turns, or the card of the waste that it uncovers.
     */
    public static List<Card> turnedBy(Position before, Move move) {
        Position after = before.play(move);
        if (!(move instanceof Move.Transfer transfer)) {
            return after.waste().stream().skip(before.waste().size()).toList();
        }
        return switch (transfer.from()) {
            case WASTE -> after.wasteTop().stream().toList();
            case FOUNDATION -> List.of();
            default ->
                after.column(transfer.from()).faceUp().stream()
                        .filter(before.column(transfer.from()).faceDown()::contains)
                        .toList();
        };
    }

    /** Those of the cards {@link #turnedBy} a move that are unknown. */
    public List<Card> unknownTurnedBy(Position before, Move move) {
        return turnedBy(before, move).stream().filter(unknown::contains).toList();
    }

    /** Whether any of the moves that lead from one game to a later one turns an unknown card. */
    public boolean turnsUnknown(Game earlier, Game later) {
        for (Game after = later; !isWhole() && after.moveCount() > earlier.moveCount(); after = after.undo()) {
            if (!unknownTurnedBy(after.undo().position(), after.lastMove().orElseThrow())
                    .isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Says why a written move that {@link #turnsUnknown} cannot be followed. */
    public static String cannotFollow(String move) {
        return move + " turns a card that the deal gives as ??; name that card in the deal";
    }

    /** Records that the place which one unknown card fills really holds another, or that same one. */
    public PartialDeal withSeen(Card filler, Card seen) {
        Set<Card> rest = unknown.stream().filter(card -> !card.equals(seen)).collect(Collectors.toUnmodifiableSet());
        return new PartialDeal(renamed(exchange(filler, seen)).filled, rest);
    }

    /** The renaming that gives each of two cards the other's name. */
    public static UnaryOperator<Card> exchange(Card one, Card other) {
        return card -> card.equals(one) ? other : card.equals(other) ? one : card;
    }

    /**
     * Renames the cards that are not home at the start. A place that was unknown stays so.
     *
     * @throws klondike.InvalidPositionException if the game could not have started like that
     */
    public PartialDeal renamed(UnaryOperator<Card> renaming) {
        Position start = filled.position();
        List<Column> columns = new ArrayList<>();
        for (Column column : start.columns()) {
            columns.add(new Column(rename(column.faceDown(), renaming), rename(column.faceUp(), renaming)));
        }
        Position position = Position.of(
                columns,
                rename(start.waste(), renaming),
                rename(start.stock(), renaming),
                start.foundationTops(),
                filled.rules());
        return new PartialDeal(
                Deal.of(position), unknown.stream().map(renaming).collect(Collectors.toUnmodifiableSet()));
    }

    private static List<Card> rename(List<Card> cards, UnaryOperator<Card> renaming) {
        return cards.stream().map(renaming).toList();
    }
}
