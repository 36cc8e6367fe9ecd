package klondike.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import klondike.Card;
import klondike.Column;
import klondike.Position;
import klondike.Suit;

/** Awkward endgames that a plain search can finish: uneven foundations, crowded columns and a short talon. */
public final class SmallPositions {
    private SmallPositions() {}

    /** A position with this many cards away from home, at most 22. */
    public static Position generate(Random random, int cardsOut) {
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
        List<Card> talon = cards.subList(0, random.nextInt(cardsOut / 2));
        int wasteSize = random.nextInt(talon.size() + 1);
        List<Card> tops = Card.pack().stream()
                .filter(card -> card.rank() == heights[card.suit().ordinal()])
                .toList();
        return Position.of(
                columns(cards.subList(talon.size(), cardsOut), random),
                talon.subList(0, wasteSize),
                talon.subList(wasteSize, talon.size()),
                tops,
                Fixtures.draw(List.of(1, 1, 2, 3, 3, 4).get(random.nextInt(6))));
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
