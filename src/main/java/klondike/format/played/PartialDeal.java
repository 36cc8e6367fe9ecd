package klondike.format.played;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Column;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.MoveLog;
import klondike.format.text.CardText;
import klondike.spelling.Respelling;

/**
 * A deal in which the place of some cards may be unknown, as in a game with real cards. The rules need all 52, so the
 * unknown cards fill the places that were written {@code ??}, in an arbitrary order. That order is never to be shown or
 * solved. A game can still be played from it, as long as no move turns an unknown card.
 *
 * @param filled the deal with those places filled
 * @param unknown the cards that fill them; none if the whole deal is known
 * @param learnt the covered cards that the player has seen
 */
public record PartialDeal(Deal filled, Set<Card> unknown, Learnt learnt) {
    /** A deal that names every card, and of which the player has seen only what is in sight. */
    public static PartialDeal whole(Deal deal) {
        return new PartialDeal(deal, Set.of(), Learnt.NONE);
    }

    /** The same deal, for a player who has seen these cards before the first move. Those in plain sight make no difference. */
    public PartialDeal withLearnt(Learnt stated) {
        List<Card> unplaced = Learnt.sorted(stated.atStart()).stream()
                .filter(unknown::contains)
                .toList();
        if (!unplaced.isEmpty()) {
            throw new FormatException("'learnt' has " + CardText.join(unplaced)
                    + ", but a learnt card must also be named in the place where it lies");
        }
        Set<Card> covered = new HashSet<>(Learnt.covered(filled.position()));
        covered.retainAll(stated.atStart());
        return new PartialDeal(filled, unknown, new Learnt(Set.copyOf(covered), stated.all()));
    }

    /**
     * The same for a position, as opposed to a log. If it names only what has been seen, then whoever names its unknown cards
     * later will have seen those too.
     */
    public PartialDeal withLearnt(Collection<Card> cards) {
        List<Card> waste = filled.position().waste().stream()
                .filter(card -> !unknown.contains(card))
                .toList();
        Set<Card> seen = new HashSet<>(cards);
        seen.addAll(waste);
        boolean all = !isWhole() && seen.containsAll(namedCovered());
        if (!all) {
            // Any other game takes the waste that it starts with as seen, so its log need not say so.
            waste.forEach(seen::remove);
        }
        return withLearnt(new Learnt(seen, all));
    }

    /**
     * The same deal as a person would type it. Whoever writes {@code ??}, or has turned every card of the columns, names just
     * what they have seen. Whoever can name every face-down card has them from a program, and has seen none of them.
     */
    public PartialDeal asTyped() {
        boolean isFromProgram =
                isWhole() && !PlayerView.of(filled.position()).unseen().isEmpty();
        return withLearnt(isFromProgram ? List.of() : namedCovered());
    }

    private List<Card> namedCovered() {
        return Learnt.covered(filled.position()).stream()
                .filter(card -> !unknown.contains(card))
                .toList();
    }

    /** The log of a game from this deal. It names no unknown card, and says what has been learnt. */
    public String log(List<Move> moves) {
        return headers()
                + MoveLog.write(filled, moves).substring(MoveLog.headers(filled).length());
    }

    /** The lines that start such a log. */
    public String headers() {
        boolean isPlain = isWhole() && learnt.equals(Learnt.NONE);
        return mask(MoveLog.headers(filled)) + (isPlain ? "" : "learnt: " + learnt + "\n");
    }

    public boolean isWhole() {
        return unknown.isEmpty();
    }

    public PartialDeal withRules(Rules rules) {
        return new PartialDeal(filled.withRules(rules), unknown, learnt);
    }

    /**
     * Writes {@code ??} for each unknown card in a text about this deal, such as its line, a board or a log. The line that
     * states a goal keeps its cards, since it does not say where they lie.
     */
    public String mask(String text) {
        return isWhole()
                ? text
                : Stream.of(text.split("\n", -1))
                        .map(line -> line.startsWith("goal: ") || line.startsWith("Goal: ")
                                ? line
                                : Respelling.cards(line, card -> unknown.contains(card) ? "??" : card.toString()))
                        .collect(Collectors.joining("\n"));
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
    public static FormatException cannotFollow(String move) {
        return new FormatException(
                Code.NEEDS_CARDS, move + " turns a card that the deal gives as ??; name that card in the deal");
    }

    /** Records that the place which one unknown card fills really holds another, or that same one. */
    public PartialDeal withSeen(Card filler, Card seen) {
        Set<Card> rest = unknown.stream().filter(card -> !card.equals(seen)).collect(Collectors.toUnmodifiableSet());
        return new PartialDeal(renamed(exchange(filler, seen)).filled, rest, learnt);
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
                Deal.of(position),
                Set.copyOf(rename(unknown, renaming)),
                new Learnt(Set.copyOf(rename(learnt.atStart(), renaming)), learnt.all()));
    }

    private static List<Card> rename(Collection<Card> cards, UnaryOperator<Card> renaming) {
        return cards.stream().map(renaming).toList();
    }
}
