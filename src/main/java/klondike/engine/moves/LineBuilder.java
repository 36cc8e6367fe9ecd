package klondike.engine.moves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;

/**
 * Turns the engine's moves into real ones. It puts back what the packed state forgets: it inserts draws and recycles,
 * picks real columns, and moves a run to the twin of the card under it when that card goes home.
 *
 * <p>It checks nothing. Its output is to be replayed by the rules.
 */
public final class LineBuilder {
    private static final int NONE = -1;

    private final List<Move> moves = new ArrayList<>(256);
    private final int draw;
    private final Pile[] pileOf = new Pile[CardBits.COUNT];
    /** For a tableau card: the cards directly under it and on it. */
    private final int[] under = new int[CardBits.COUNT];

    private final int[] over = new int[CardBits.COUNT];
    private final int[] tops = new int[Pile.COLUMNS.size()];
    private final Layout layout;
    private int places;
    private int wasteSize;
    private long home;

    /** The layout must have been loaded from this position. */
    public LineBuilder(Position position, Layout layout) {
        this.layout = layout;
        draw = layout.draws.cards();
        places = layout.start.places;
        wasteSize = position.waste().size();
        home = layout.start.home;
        Arrays.setAll(pileOf, card -> CardBits.has(home, card) ? Pile.FOUNDATION : Pile.WASTE);
        Arrays.fill(over, NONE);
        Arrays.fill(tops, NONE);
        for (Pile pile : Pile.COLUMNS) {
            for (Card card : position.column(pile).faceDown()) {
                lay(CardBits.of(card), pile);
            }
            for (Card card : position.column(pile).faceUp()) {
                lay(CardBits.of(card), pile);
            }
        }
    }

    public List<Move> moves() {
        return moves;
    }

    /** Walks to the commitment's member, lays down the helpers, parents first, and then makes its own move. */
    public void commit(Component node, long commitment) {
        walkTo(node, Commitment.member(commitment));
        long helpers = layout.cardsAt(Commitment.helpers(commitment));
        for (long rest = helpers; rest != 0; rest ^= Long.highestOneBit(rest)) {
            sendToTableau(CardBits.highest(rest));
        }
        if (Commitment.goesHome(commitment)) {
            sendHome(Commitment.card(commitment));
        } else {
            sendToTableau(Commitment.card(commitment));
        }
    }

    private void walkTo(Component node, int member) {
        if (member != 0) {
            walkTo(node, node.previous(member));
            int card = CardBits.lowest(node.home(member) ^ node.home(node.previous(member)));
            if (CardBits.has(node.home(member), card)) {
                sendHome(card);
            } else {
                sendToTableau(card);
            }
        }
    }

    /** Sends a card home, after any of its suit that must precede it. */
    public void sendHome(int last) {
        for (long rest = CardBits.suitUpTo(last) & ~home; rest != 0; rest &= rest - 1) {
            int card = CardBits.lowest(rest);
            if (over[card] != NONE) {
                sendToTableau(over[card]);
            }
            lift(card, Pile.FOUNDATION);
            pileOf[card] = Pile.FOUNDATION;
            home |= CardBits.bit(card);
        }
    }

    /** Sends home each of some cards as soon as it is uncovered and next, which takes no other move. */
    public void sendUncoveredHome(long cards) {
        for (long rest = cards & CardBits.next(home); rest != 0; ) {
            int card = CardBits.lowest(rest);
            if (pileOf[card] == Pile.WASTE ? layout.index(card, places) == wasteSize - 1 : over[card] == NONE) {
                sendHome(card);
                rest = cards & CardBits.next(home);
            } else {
                rest &= rest - 1;
            }
        }
    }

    /** Moves a card with its run to the first column that takes it. */
    public void sendToTableau(int card) {
        sendTo(card, columnFor(card));
    }

    public void sendOnto(int card, int parent) {
        sendTo(card, pileOf[parent]);
    }

    private void sendTo(int card, Pile target) {
        lift(card, target);
        for (int next = card; next != NONE; next = over[next]) {
            lay(next, target);
        }
    }

    /** Sends the rest home, lowest first. */
    public void finish() {
        sendAllHome(CardBits.ALL);
    }

    /** Walks to the member of a node that meets the goal, and sends home the spare cards that it counted on. */
    public void finishAtGoal(Component node) {
        walkTo(node, node.goalMember());
        long left = 0;
        for (long next = node.nextAtGoal(); next != 0; next = CardBits.successors(next) & CardBits.ALL) {
            left |= next;
        }
        sendAllHome(CardBits.ALL & ~left);
    }

    /** How many cards the line has put home, with those that were there. */
    public int cardsHome() {
        return Long.bitCount(home);
    }

    /** Sends some cards home, lowest first. */
    public void sendAllHome(long cards) {
        for (long rest = cards & ~home; rest != 0; rest &= rest - 1) {
            sendHome(CardBits.lowest(rest));
        }
    }

    private Pile columnFor(int card) {
        boolean king = CardBits.has(CardBits.KINGS, card);
        long parents = CardBits.parents(CardBits.withTwins(CardBits.bit(card)));
        for (int column = 0; column < tops.length; column++) {
            if (tops[column] == NONE ? king : CardBits.has(parents, tops[column])) {
                return Pile.COLUMNS.get(column);
            }
        }
        throw new IllegalStateException("the engine's line has no column for " + CardBits.toCard(card));
    }

    /** Records a card's move, and takes it with its run from where it is. */
    private void lift(int card, Pile target) {
        Pile source = pileOf[card];
        switch (source) {
            case WASTE -> takeFromTalon(card);
            case FOUNDATION -> home ^= CardBits.bit(card);
            default -> {
                tops[source.index()] = under[card];
                if (under[card] != NONE) {
                    over[under[card]] = NONE;
                }
            }
        }
        moves.add(new Move.Transfer(CardBits.toCard(card), source, target));
    }

    private void takeFromTalon(int card) {
        int wanted = layout.index(card, places) + 1;
        int thisPass = layout.draws.reachThisPass(wasteSize, Integer.bitCount(places));
        drawTo(wanted, (thisPass >>> wanted - 1 & 1) == 0);
        places ^= 1 << layout.place(card);
        wasteSize--;
    }

    /** Draws until the waste has so many cards, in this pass or else in the next. */
    public void drawTo(int wanted, boolean inNextPass) {
        int size = Integer.bitCount(places);
        if (inNextPass) {
            drawTo(size, false);
            wasteSize = 0;
            moves.add(Move.RECYCLE);
        }
        while (wasteSize < wanted) {
            wasteSize = Math.min(wasteSize + draw, size);
            moves.add(Move.DRAW);
        }
        if (wasteSize != wanted) {
            throw new IllegalStateException("no draw reaches talon card " + wanted + " in the engine's line");
        }
    }

    private void lay(int card, Pile column) {
        int top = tops[column.index()];
        if (top != NONE) {
            over[top] = card;
        }
        under[card] = top;
        pileOf[card] = column;
        tops[column.index()] = card;
    }
}
