package klondike;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class LongGameTest {
    @Test
    void undoGivesBackEveryStepThoughMostPositionsAreNotKept() {
        Random random = new Random(1);
        List<Game> steps = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        Game game = Game.of(Fixtures.seed(1, 3));
        while (moves.size() < 1500) {
            steps.add(game);
            List<Move> legal = game.position().legalMoves();
            moves.add(legal.get(random.nextInt(legal.size())));
            game = game.play(moves.get(moves.size() - 1));
        }
        assertThat(game.restart()).isSameAs(steps.get(0));
        for (int count = moves.size() - 1; count >= 0; count--) {
            assertThat(game.lastMove()).contains(moves.get(count));
            game = game.undo();
            assertThat(game.position()).isEqualTo(steps.get(count).position());
            assertThat(game.score()).isEqualTo(steps.get(count).score());
            assertThat(game.moves()).isEqualTo(moves.subList(0, count));
        }
    }
}
