package klondike.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import klondike.Card;
import klondike.Column;
import klondike.Goal;
import klondike.Position;
import klondike.Suit;

/** Awkward endgames that a plain search can finish: uneven foundations, crowded columns and few cards. */
public final class SmallPositions {
    private SmallPositions() {}

    /** A position with this many cards away from home, at most 22. Fewer than half of them are in the talon. */
    public static Position generate(Random random, int cardsOut) {
        List<Card> cards = cardsOut(random, cardsOut);
        return arrange(random, cards, random.nextInt(cardsOut / 2), List.of(1, 1, 2, 3, 3, 4));
    }

    /** A position with 13 to 24 cards in the talon. Large draws keep most of them out of reach, and the search small. */
    public static Position withLongTalon(Random random) {
        int talonSize = 13 + random.nextInt(12);
        return arrange(random, cardsOut(random, talonSize + 4 + random.nextInt(8)), talonSize, List.of(3, 5, 6, 7, 8));
    }

    /** A goal of any kind. Few are met already. */
    public static Goal goal(Position position, Random random) {
        List<Card> out = Card.pack().stream()
                .filter(card -> card.rank() > position.foundationHeight(card.suit()))
                .toList();
        int kind = out.isEmpty() ? 0 : random.nextInt(8);
        if (kind <= 3) {
            return kind == 0
                    ? Goal.PROGRESS
                    : Goal.parse(Integer.toString(position.cardsHome() + 1 + random.nextInt(out.size())));
        }
        return Goal.parse(
                out.get(random.nextInt(out.size())) + (kind <= 5 ? "" : "," + out.get(random.nextInt(out.size()))));
    }

    private static List<Card> cardsOut(Random random, int cardsOut) {
        int[] heights = {13, 13, 13, 13};
        int favourite = random.nextInt(4);
        List<Card> cards = new ArrayList<>();
        while (cards.size() < cardsOut) {
            int suit = random.nextInt(3) == 0 ? favourite : random.nextInt(4);
            if (heights[suit] > 0) {
                cards.add(new Card(heights[suit]--, Suit.values()[suit]));
            }
        }
        Collections.shuffle(cards, random);
        return cards;
    }

    private static Position arrange(Random random, List<Card> cards, int talonSize, List<Integer> draws) {
        List<Card> talon = cards.subList(0, talonSize);
        int wasteSize = random.nextInt(talon.size() + 1);
        List<Card> tops = Card.pack().stream()
                .filter(card -> !cards.contains(card))
                .filter(card -> card.rank() == Card.KING || cards.contains(new Card(card.rank() + 1, card.suit())))
                .toList();
        return Position.of(
                columns(cards.subList(talonSize, cards.size()), random),
                talon.subList(0, wasteSize),
                talon.subList(wasteSize, talon.size()),
                tops,
                Fixtures.draw(draws.get(random.nextInt(draws.size()))));
    }

    private static List<Column> columns(List<Card> cards, Random random) {
        List<List<Card>> piles = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            piles.add(new ArrayList<>());
        }
        int filled = random.nextInt(4) == 0 ? 0 : 7;
        for (int i = 0; i < cards.size(); i++) {
            piles.get(i < filled ? i : 3 + random.nextInt(4)).add(cards.get(i));
        }
        return piles.stream().map(SmallPositions::withItsRunFaceUp).toList();
    }

    private static Column withItsRunFaceUp(List<Card> pile) {
        int faceDown = Math.max(0, pile.size() - 1);
        while (faceDown > 0 && pile.get(faceDown).fitsOn(pile.get(faceDown - 1))) {
            faceDown--;
        }
        return new Column(pile.subList(0, faceDown), pile.subList(faceDown, pile.size()));
    }
}
