package klondike;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import klondike.Refusal.Reason;

/** The rules of movement: which moves a position allows, and why it refuses the others. */
final class Legality {
    private Legality() {}

    /** Every step of a game calls this, so it reads the position's own {@code columns}, and builds no list but the result. */
    static List<Move> list(Position position, Column[] columns) {
        // A column takes cards of one rank only, so most cards need not be tried on any.
        byte[] takers = new byte[Card.KING + 1];
        for (int i = 0; i < columns.length; i++) {
            List<Card> run = columns[i].faceUp();
            takers[run.isEmpty() ? Card.KING : run.get(run.size() - 1).rank() - 1] |= (byte) (1 << i);
        }
        List<Move> moves = new ArrayList<>();
        for (int from = 0; from < columns.length; from++) {
            List<Card> run = columns[from].faceUp();
            for (int i = 0; i < run.size(); i++) {
                addTransfers(moves, position, run.get(i), Pile.COLUMNS.get(from), i == run.size() - 1, takers);
            }
        }
        Optional<Card> wasteTop = position.wasteTop();
        if (wasteTop.isPresent()) {
            addTransfers(moves, position, wasteTop.get(), Pile.WASTE, true, takers);
        }
        if (position.rules().allowsCardsBack()) {
            for (Suit suit : Suit.values()) {
                int height = position.foundationHeight(suit);
                if (height > 0) {
                    addTransfers(moves, position, new Card(height, suit), Pile.FOUNDATION, false, takers);
                }
            }
        }
        if (position.stockSize() > 0 || wasteTop.isPresent() && !position.isOnLastPass()) {
            moves.add(position.drawOrRecycle());
        }
        return List.copyOf(moves);
    }

    /** For each rank, {@code takers} has a bit for each column that may take a card of it. */
    private static void addTransfers(
            List<Move> moves, Position position, Card card, Pile from, boolean mayGoHome, byte[] takers) {
        if (mayGoHome && card.rank() == position.foundationHeight(card.suit()) + 1) {
            moves.add(new Move.Transfer(card, from, Pile.FOUNDATION));
        }
        for (int rest = takers[card.rank()]; rest != 0; rest &= rest - 1) {
            Pile to = Pile.COLUMNS.get(Integer.numberOfTrailingZeros(rest));
            if (position.column(to).accepts(card)) {
                moves.add(new Move.Transfer(card, from, to));
            }
        }
    }

    static Optional<Refusal> check(Position position, Move move) {
        if (move instanceof Move.Transfer transfer) {
            Optional<Refusal> source = checkSource(position, transfer);
            return source.isPresent() ? source : checkDestination(position, transfer);
        }
        return move instanceof Move.Draw ? checkDraw(position) : checkRecycle(position);
    }

    private static Optional<Refusal> checkDraw(Position position) {
        return position.stockSize() == 0 ? refuse(Reason.STOCK_EMPTY, "the stock is empty") : Optional.empty();
    }

    private static Optional<Refusal> checkRecycle(Position position) {
        if (position.stockSize() > 0) {
            return refuse(Reason.STOCK_NOT_EMPTY, "the waste is recycled only when the stock is empty");
        }
        if (position.wasteTop().isEmpty()) {
            return refuse(Reason.WASTE_EMPTY, "there is nothing to recycle");
        }
        return position.isOnLastPass()
                ? refuse(Reason.NO_PASS_LEFT, "no pass through the stock is left")
                : Optional.empty();
    }

    private static Optional<Refusal> checkSource(Position position, Move.Transfer move) {
        Card card = move.card();
        if (move.from() == Pile.WASTE) {
            if (position.wasteTop().isEmpty()) {
                return refuse(Reason.WASTE_EMPTY, "the waste is empty");
            }
            Card top = position.wasteTop().orElseThrow();
            if (!top.equals(card)) {
                return refuse(Reason.NOT_ON_TOP, "only the top waste card plays, and that is " + top + ", not " + card);
            }
        } else if (move.from() == Pile.FOUNDATION) {
            if (position.foundationHeight(card.suit()) != card.rank()) {
                return refuse(Reason.NOT_ON_TOP, card + " is not the top card of its foundation");
            }
            if (!position.rules().allowsCardsBack()) {
                return refuse(Reason.NO_CARDS_BACK, card + " is home, and in this game no card leaves a foundation");
            }
        } else if (!position.column(move.from()).faceUp().contains(card)) {
            return refuse(Reason.CARD_NOT_THERE, card + " is not face up in " + move.from());
        }
        return Optional.empty();
    }

    private static Optional<Refusal> checkDestination(Position position, Move.Transfer move) {
        if (move.to() == Pile.WASTE) {
            return refuse(Reason.ONTO_WASTE, "nothing plays onto the waste");
        }
        if (move.to() == move.from()) {
            return refuse(Reason.SAME_PILE, move.card() + " is already on " + move.to());
        }
        return move.to() == Pile.FOUNDATION ? checkFoundation(position, move) : checkColumn(position, move);
    }

    private static Optional<Refusal> checkFoundation(Position position, Move.Transfer move) {
        Card card = move.card();
        if (move.from().isColumn()
                && !card.equals(position.column(move.from()).top().orElseThrow())) {
            return refuse(Reason.NOT_ON_TOP, card + " is covered, and cards go home one at a time");
        }
        int next = position.foundationHeight(card.suit()) + 1;
        if (card.rank() != next) {
            return refuse(
                    Reason.NOT_NEXT_ON_FOUNDATION,
                    card + " cannot go home: its foundation needs " + new Card(next, card.suit()) + " next");
        }
        return Optional.empty();
    }

    private static Optional<Refusal> checkColumn(Position position, Move.Transfer move) {
        Column column = position.column(move.to());
        if (column.accepts(move.card())) {
            return Optional.empty();
        }
        if (column.isEmpty()) {
            return refuse(Reason.KING_NEEDED, move.to() + " is empty, and only a king enters an empty column");
        }
        return refuse(
                Reason.DOES_NOT_FIT,
                move.card() + " does not fit on " + column.top().orElseThrow()
                        + ": columns build down in alternating colours");
    }

    private static Optional<Refusal> refuse(Reason reason, String message) {
        return Optional.of(new Refusal(reason, message));
    }
}
