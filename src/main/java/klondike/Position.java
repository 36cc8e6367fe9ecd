package klondike;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where every card lies, and the rules in force. A position is always valid, and never changes: {@link #play} returns
 * a new one. Two positions are equal when their cards, rules, and passes and moves left are. {@link Game} adds score and history.
 */
public final class Position {
    /** The talon is the stock and the waste together. It is dealt this many cards, and never grows. */
    static final int MAX_TALON = 24;

    private final Rules rules;

    /** Positions share this array and that of the heights, so neither is ever changed or handed out. */
    private final Column[] columns;

    /** The waste and then the stock, in the order that draws turn them. Draws and recycles only change the waste's size. */
    private final CardList talon;

    private final int wasteSize;

    /** The recycles made so far. They are counted only under a pass limit, since otherwise they change nothing. */
    private final int recycles;

    /** The moves made so far, which likewise are counted only under a limit on them. */
    private final int moves;

    private final int[] foundationHeights;

    private Position(
            Rules rules,
            Column[] columns,
            CardList talon,
            int wasteSize,
            int recycles,
            int moves,
            int[] foundationHeights) {
        this.moves = moves;
        this.rules = Objects.requireNonNull(rules, "rules");
        this.columns = columns;
        this.talon = talon;
        this.wasteSize = wasteSize;
        this.recycles = recycles;
        this.foundationHeights = foundationHeights;
    }

    /**
     * {@return a fresh deal, with the last card of each column face up}
     *
     * @param columns seven lists of 1 to 7 cards, each deepest card first
     * @param stock the other 24 cards, next card first
     * @param rules the rules in force
     * @throws InvalidPositionException if a pile has the wrong size, or a card is missing or repeated
     */
    public static Position opening(List<List<Card>> columns, List<Card> stock, Rules rules) {
        Objects.requireNonNull(rules, "rules");
        Column[] dealt = new Column[columns.size()];
        for (int i = 0; i < dealt.length; i++) {
            CardList cards = CardList.from(columns.get(i));
            int faceDown = Math.max(0, cards.size() - 1);
            dealt[i] = new Column(cards.subList(0, faceDown), cards.subList(faceDown, cards.size()));
        }
        CardList talon = CardList.from(stock);
        Validity.requireOpening(Arrays.asList(dealt), talon);
        return new Position(rules, dealt, talon, 0, 0, 0, new int[Suit.values().length]);
    }

    /**
     * {@return a position from any stage of a game} Under a pass limit, the pass under way is the first.
     *
     * @param columns the seven columns, with at most 21 cards face down and a run on top of each that has cards
     * @param waste the waste, playable card last
     * @param stock the stock, next card first; with the waste, at most 24 cards
     * @param foundationTops the top card of each foundation that has one
     * @param rules the rules in force
     * @throws InvalidPositionException if any of that does not hold, or a card is missing or repeated
     */
    public static Position of(
            List<Column> columns, List<Card> waste, List<Card> stock, List<Card> foundationTops, Rules rules) {
        Objects.requireNonNull(rules, "rules");
        CardList talon = CardList.from(waste).plus(CardList.from(stock));
        Validity.require(columns, talon, foundationTops);
        int[] heights = new int[Suit.values().length];
        for (Card top : foundationTops) {
            heights[top.suit().ordinal()] = top.rank();
        }
        return new Position(rules, columns.toArray(new Column[0]), talon, waste.size(), 0, 0, heights);
    }

    /** {@return the rules in force} */
    public Rules rules() {
        return rules;
    }

    /**
     * {@return the same cards under other rules} If the pass limit changes, the pass under way becomes the first. If
     * the limit on moves does, it counts from here.
     *
     * @param other the rules
     */
    public Position withRules(Rules other) {
        int spent = other.passes().equals(rules.passes()) ? recycles : 0;
        int made = other.maxMoves().equals(rules.maxMoves()) ? moves : 0;
        return new Position(other, columns, talon, wasteSize, spent, made, foundationHeights);
    }

    /**
     * {@return the same cards, later or earlier in a game with a pass limit}
     *
     * @param left the passes that are left, the one under way included
     * @throws IllegalArgumentException unless the rules have a pass limit, and that is from 1 up to it
     */
    public Position withPassesLeft(int left) {
        if (left < 1 || left > rules.passes().orElse(0)) {
            throw new IllegalArgumentException("a game at " + rules + " cannot have " + left + " passes left");
        }
        return new Position(
                rules, columns, talon, wasteSize, rules.passes().getAsInt() - left, moves, foundationHeights);
    }

    /**
     * {@return the same cards, later or earlier in a game with a limit on moves}
     *
     * @param left the moves that are left, which is negative past the limit
     * @throws IllegalArgumentException unless the rules have such a limit, and that is at most the limit
     */
    public Position withMovesLeft(int left) {
        if (rules.maxMoves().isEmpty() || left > rules.maxMoves().getAsInt()) {
            throw new IllegalArgumentException("a game at " + rules + " cannot have " + left + " moves left");
        }
        return new Position(
                rules,
                columns,
                talon,
                wasteSize,
                recycles,
                Math.subtractExact(rules.maxMoves().getAsInt(), left),
                foundationHeights);
    }

    /** {@return the moves that are left for meeting the goal, if they are limited; negative once the limit is passed} */
    public OptionalInt movesLeft() {
        return rules.maxMoves().isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(rules.maxMoves().getAsInt() - moves);
    }

    /** The same position with other columns and another talon, which together must hold the same cards. */
    Position withCards(List<Column> otherColumns, List<Card> otherTalon) {
        CardList newTalon = CardList.from(otherTalon);
        Validity.require(otherColumns, newTalon, foundationTops());
        return new Position(
                rules, otherColumns.toArray(new Column[0]), newTalon, wasteSize, recycles, moves, foundationHeights);
    }

    /** {@return the passes through the stock that are left, the one under way included, if they are limited} */
    public OptionalInt passesLeft() {
        return rules.passes().isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(rules.passes().getAsInt() - recycles);
    }

    /** {@return the rules of a game that starts here: its limits are the passes and the moves that are left} */
    public Rules rulesFromHere() {
        Rules left = recycles == 0 ? rules : rules.withPasses(passesLeft().getAsInt());
        return moves == 0 ? left : left.withMaxMoves(Math.max(0, movesLeft().getAsInt()));
    }

    /** Whether a recycle is known to have been made. Only a pass limit keeps count of them. */
    boolean hasRecycled() {
        return recycles > 0;
    }

    boolean isOnLastPass() {
        return passesLeft().orElse(0) == 1;
    }

    /** {@return the seven columns, from the left} */
    public List<Column> columns() {
        return List.of(columns);
    }

    /**
     * {@return one column}
     *
     * @param pile which one
     * @throws IllegalStateException if the pile is not a column
     */
    public Column column(Pile pile) {
        return columns[pile.index()];
    }

    /** {@return the waste, playable card last} */
    public List<Card> waste() {
        return talon.subList(0, wasteSize);
    }

    /** {@return the playable card of the waste, if there is one} */
    public Optional<Card> wasteTop() {
        return wasteSize == 0 ? Optional.empty() : Optional.of(talon.get(wasteSize - 1));
    }

    /** {@return the stock, next card first} */
    public List<Card> stock() {
        return talon.subList(wasteSize, talon.size());
    }

    int stockSize() {
        return talon.size() - wasteSize;
    }

    /**
     * {@return how many cards of a suit are on its foundation, 0 to 13}
     *
     * @param suit the suit
     */
    public int foundationHeight(Suit suit) {
        return foundationHeights[suit.ordinal()];
    }

    /** {@return the top card of each foundation that has one, in the order of {@link Suit}} */
    public List<Card> foundationTops() {
        List<Card> tops = new ArrayList<>();
        for (Suit suit : Suit.values()) {
            if (foundationHeight(suit) > 0) {
                tops.add(new Card(foundationHeight(suit), suit));
            }
        }
        return List.copyOf(tops);
    }

    /** {@return how many cards are on the foundations, 0 to 52} */
    public int cardsHome() {
        int cards = 0;
        for (int height : foundationHeights) {
            cards += height;
        }
        return cards;
    }

    /** {@return whether all 52 cards are on the foundations} */
    public boolean isWon() {
        return cardsHome() == foundationHeights.length * Card.KING;
    }

    /** {@return whether the cards lie as they do in a fresh deal} */
    public boolean isOpening() {
        for (int i = 0; i < columns.length; i++) {
            if (columns[i].faceDown().size() != i || columns[i].faceUp().size() != 1) {
                return false;
            }
        }
        return stockSize() == MAX_TALON;
    }

    /**
     * {@return why a move is illegal here, or nothing if it is legal}
     *
     * @param move any move
     */
    public Optional<Refusal> refusal(Move move) {
        return Legality.check(this, Objects.requireNonNull(move, "move"));
    }

    /** {@return every legal move, useful or not} */
    public List<Move> legalMoves() {
        return Legality.list(this, columns);
    }

    /** {@return what a click on the stock does: a draw, or a recycle once the stock is empty} It may be illegal. */
    public Move drawOrRecycle() {
        return stockSize() > 0 ? Move.DRAW : Move.RECYCLE;
    }

    /**
     * {@return the position after a move}
     *
     * @param move a legal move
     * @throws IllegalMoveException if it is not legal
     */
    public Position play(Move move) {
        Optional<Refusal> refusal = refusal(move);
        if (refusal.isPresent()) {
            throw new IllegalMoveException(move.toString(), refusal.get());
        }
        if (move instanceof Move.Transfer transfer) {
            return transfer(transfer.card(), transfer.from(), transfer.to());
        }
        if (move instanceof Move.Draw) {
            int newWasteSize = Math.min(wasteSize + rules.draw(), talon.size());
            return new Position(rules, columns, talon, newWasteSize, recycles, oneMoveMore(), foundationHeights);
        }
        return new Position(
                rules,
                columns,
                talon,
                0,
                rules.passes().isPresent() ? recycles + 1 : 0,
                oneMoveMore(),
                foundationHeights);
    }

    private int oneMoveMore() {
        return rules.maxMoves().isPresent() ? moves + 1 : 0;
    }

    private Position transfer(Card card, Pile from, Pile to) {
        Column[] newColumns = columns.clone();
        CardList newTalon = talon;
        int[] newHeights = foundationHeights.clone();
        List<Card> run = from.isColumn() ? column(from).runFrom(card) : CardList.of(card);
        switch (from) {
            case WASTE -> newTalon = talon.subList(0, wasteSize - 1).plus(talon.subList(wasteSize, talon.size()));
            case FOUNDATION -> newHeights[card.suit().ordinal()]--;
            default -> newColumns[from.index()] = column(from).without(run.size());
        }
        if (to == Pile.FOUNDATION) {
            newHeights[card.suit().ordinal()]++;
        } else {
            newColumns[to.index()] = column(to).with(run);
        }
        int newWasteSize = from == Pile.WASTE ? wasteSize - 1 : wasteSize;
        return new Position(rules, newColumns, newTalon, newWasteSize, recycles, oneMoveMore(), newHeights);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position position
                && wasteSize == position.wasteSize
                && recycles == position.recycles
                && moves == position.moves
                && rules.equals(position.rules)
                && Arrays.equals(foundationHeights, position.foundationHeights)
                && Arrays.equals(columns, position.columns)
                && talon.equals(position.talon);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, Arrays.hashCode(columns), talon, wasteSize);
    }

    /** Returns the deal line of an opening, and the position line of any other position. Neither holds the rules. */
    @Override
    public String toString() {
        boolean opening = isOpening();
        List<String> line = new ArrayList<>();
        for (Column column : columns) {
            column.faceDown().forEach(card -> line.add(opening ? card.toString() : "<" + card + ">"));
            column.faceUp().forEach(card -> line.add(card.toString()));
            line.add("|");
        }
        if (!opening) {
            waste().forEach(card -> line.add(card.toString()));
            line.add("|");
        }
        stock().forEach(card -> line.add(card.toString()));
        if (!opening) {
            line.add("|");
            foundationTops().forEach(card -> line.add(card.toString()));
        }
        return String.join(" ", line);
    }
}
