package klondike;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GamePropertiesTest {
    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @Property(seed = "1", tries = 300)
    void anyPlayKeepsFiftyTwoDistinctCards(@ForAll("games") Game game) {
        assertThat(Fixtures.allCards(game.position())).containsExactlyInAnyOrderElementsOf(Card.pack());
    }

    @Property(seed = "2", tries = 200)
    void undoRestoresPositionScoreAndCounter(@ForAll("games") Game game) {
        List<Move> moves = game.moves();
        Game undone = game;
        for (int kept = moves.size() - 1; kept >= Math.max(0, moves.size() - 5); kept--) {
            undone = undone.undo();
            Game replayed = Game.of(game.restart().position()).play(moves.subList(0, kept));
            assertThat(undone.position()).isEqualTo(replayed.position());
            assertThat(undone.score()).isEqualTo(replayed.score());
            assertThat(undone.moveCount()).isEqualTo(kept);
        }
    }

    @Property(seed = "3", tries = 200)
    void theListedMovesAreExactlyTheAcceptedOnes(@ForAll("games") Game game) {
        List<Move> conceivable = new ArrayList<>(List.of(Move.DRAW, Move.RECYCLE));
        for (Card card : Card.pack()) {
            for (Pile from : Pile.values()) {
                for (Pile to : Pile.values()) {
                    conceivable.add(new Move.Transfer(card, from, to));
                }
            }
        }
        conceivable.removeIf(move -> game.position().refusal(move).isPresent());
        assertThat(game.position().legalMoves()).containsExactlyInAnyOrderElementsOf(conceivable);
    }
}
