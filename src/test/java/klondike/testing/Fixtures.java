package klondike.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Numbering;
import klondike.format.GameReader;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Short ways to get positions and games. */
public final class Fixtures {
    /** Seed 1 of the default numbering. */
    public static final String SEED_1 = "9D | 4C AS | QD TD JC | 9S JS 8S 6D | 6S 8H 5H 8D JH | 3D 3C 8C 7H 9H AH"
            + " | 2H 5D KD 7S 2C KH JD | TS 6C 3H TH 7D 5S 9C 4S 7C KC 4D 2D 5C AD 3S QS QC 4H 2S AC QH TC KS 6H";

    /** Six face-down cards under a whole run. */
    public static final String LONGEST_COLUMN =
            "KH QC | <2D> <4D> KD QS JD | | <AH> 8D | <3H> TC | KC | <AD> <2S> <4S> <6S> <8S> <TS> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
                    + " | 5H 7H 9H JH | 3D 5D 6D 7D 9D TD QD 3C 4C 5C 6C 7C 8C 9C JC | 2C";

    private Fixtures() {}

    public static Rules draw(int cards) {
        return Rules.DRAW_ONE.withDraw(cards);
    }

    public static Position seed(long seed, int draw) {
        return Numbering.DEFAULT.deal(seed, draw(draw));
    }

    public static Position position(String line) {
        return new GameReader().withAnyDraw().deal(line).position();
    }

    public static Card card(String name) {
        return Card.pack().stream()
                .filter(card -> card.toString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static List<Card> cards(String names) {
        return List.of(names.split(" ")).stream().map(Fixtures::card).toList();
    }

    /** Every card of a position, wherever it lies. */
    public static List<Card> allCards(Position position) {
        List<Card> cards = new ArrayList<>(position.waste());
        cards.addAll(position.stock());
        position.columns().forEach(column -> {
            cards.addAll(column.faceDown());
            cards.addAll(column.faceUp());
        });
        Card.pack().stream()
                .filter(card -> card.rank() <= position.foundationHeight(card.suit()))
                .forEach(cards::add);
        return cards;
    }

    /** A deal after some random legal moves. */
    public static Game playedAtRandom(long seed, int draw, int moves) {
        Random random = new Random(seed);
        Game game = Game.of(seed(seed, draw));
        for (List<Move> legal;
                game.moveCount() < moves && !(legal = game.position().legalMoves()).isEmpty(); ) {
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
        return game;
    }

    public static Arbitrary<Game> games() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 1_000_000),
                        Arbitraries.of(1, 2, 3, 3, 5, 24),
                        Arbitraries.integers().between(0, 400))
                .as(Fixtures::playedAtRandom);
    }
}
