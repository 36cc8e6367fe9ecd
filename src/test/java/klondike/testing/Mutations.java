package klondike.testing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import klondike.Card;
import klondike.Column;
import klondike.InvalidPositionException;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.format.played.PartialDeal;

/** Small random changes to a position, for a search that climbs towards hard ones. */
public final class Mutations {
    private static final int MOST_CARDS_OUT = 34;

    /** The seven columns, deepest card first, and then the waste and the stock. */
    private final List<List<Card>> piles = new ArrayList<>();

    private final Set<Card> faceUp = new HashSet<>();

    private Mutations(Position position) {
        for (Column column : position.columns()) {
            piles.add(new ArrayList<>(column.faceDown()));
            piles.get(piles.size() - 1).addAll(column.faceUp());
            faceUp.addAll(column.faceUp());
        }
        piles.add(new ArrayList<>(position.waste()));
        piles.add(new ArrayList<>(position.stock()));
    }

    /** The position after a legal move, or with a card moved anywhere, or with two cards exchanged. */
    public static Position of(Position position, Random random) {
        List<Move> legal = position.legalMoves();
        if (!legal.isEmpty() && random.nextInt(4) == 0) {
            return position.play(legal.get(random.nextInt(legal.size())));
        }
        while (true) {
            Mutations table = new Mutations(position);
            table.change(position, random);
            try {
                return table.position(position.rulesFromHere());
            } catch (InvalidPositionException tooManyCards) {
                // Another change is tried.
            }
        }
    }

    private void change(Position position, Random random) {
        List<Card> out = cardsOut();
        List<Card> tops = position.foundationTops();
        int kind = random.nextInt(6);
        if (out.isEmpty() || kind == 0 && out.size() < MOST_CARDS_OUT) {
            insert(tops.get(random.nextInt(tops.size())), random);
            return;
        }
        Card card = out.get(random.nextInt(out.size()));
        if (kind == 1) {
            Card next = new Card(position.foundationHeight(card.suit()) + 1, card.suit());
            piles.forEach(pile -> pile.remove(next));
        } else if (kind <= 3) {
            piles.forEach(pile -> pile.remove(card));
            insert(card, random);
        } else {
            Card other = out.get(random.nextInt(out.size()));
            piles.forEach(pile -> pile.replaceAll(PartialDeal.exchange(card, other)));
        }
    }

    private void insert(Card card, Random random) {
        List<Card> pile = piles.get(random.nextInt(piles.size()));
        pile.add(random.nextInt(pile.size() + 1), card);
        faceUp.add(card);
    }

    private List<Card> cardsOut() {
        return piles.stream().flatMap(List::stream).toList();
    }

    private Position position(Rules rules) {
        List<Card> out = cardsOut();
        List<Card> tops = Card.pack().stream()
                .filter(card -> !out.contains(card))
                .filter(card -> card.rank() == Card.KING || out.contains(new Card(card.rank() + 1, card.suit())))
                .toList();
        return Position.of(
                piles.subList(0, 7).stream().map(this::column).toList(), piles.get(7), piles.get(8), tops, rules);
    }

    /** A card stays face up if it is still part of the run on top. */
    private Column column(List<Card> pile) {
        int down = Math.max(0, pile.size() - 1);
        while (down > 0 && faceUp.contains(pile.get(down - 1)) && pile.get(down).fitsOn(pile.get(down - 1))) {
            down--;
        }
        return new Column(pile.subList(0, down), pile.subList(down, pile.size()));
    }
}
