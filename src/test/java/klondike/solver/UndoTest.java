package klondike.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.testing.Fixtures;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UndoTest {
    private final Solver solver = new Solver();

    /** Follows the hints to the end. With {@code exchanges}, each is also asked for with the unlearnt cards in other places. */
    private Verdict follow(Position start, boolean exchanges) {
        Game game = Game.of(start);
        Set<Card> unlearnt = new HashSet<>(PlayerView.seenIn(game).unseen());
        Random random = new Random(1);
        while (true) {
            UndoHint hint = solver.hintWithUndo(game, unlearnt);
            if (exchanges) {
                PlayerView view = PlayerView.hidingOnly(start, unlearnt);
                List<Card> order = new ArrayList<>(view.unseen());
                Collections.shuffle(order, random);
                assertThat(solver.hintWithUndo(Game.of(view.arrange(order)).play(game.moves()), unlearnt))
                        .hasToString(hint.toString());
            }
            game = game.restart()
                    .play(game.moves().subList(0, game.moveCount() - hint.undo()))
                    .play(hint.line());
            if (hint.verdict() != Verdict.UNKNOWN) {
                assertThat(game.isWon()).isEqualTo(hint.verdict() == Verdict.WINNABLE);
                return hint.verdict();
            }
            assertThat(PlayerView.seenIn(game.undo()).unseen())
                    .as("only the last move teaches")
                    .containsAll(unlearnt);
            assertThat(unlearnt.retainAll(PlayerView.seenIn(game).unseen()))
                    .as("%s teaches a card of %s", hint, start)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3, win, 0, WINNABLE",
        "15, win, 0, UNWINNABLE",
        "20652638, aces, 12, WINNABLE",
        "20652638, aces, 11, UNWINNABLE"
    })
    void theHintsEndWithTheVerdictOfTheDealAndUseNoUnlearntCard(int seed, String goal, int moves, Verdict verdict) {
        Rules rules = Rules.DRAW_THREE.withGoal(Goal.parse(goal));
        assertThat(follow(Fixtures.seed(seed, 3).withRules(moves == 0 ? rules : rules.withMaxMoves(moves)), moves == 0))
                .isEqualTo(verdict);
    }

    /** For a long run: {@code mvn test -Dtest=UndoTest -Dpositions=1000}. */
    @Test
    void soTheyDoUnderEveryRule() {
        Random random = new Random(35);
        Set<Verdict> met = new HashSet<>();
        for (int i = 0; i < Integer.getInteger("positions", 30); i++) {
            Position cards = SmallPositions.generate(random, 8 + random.nextInt(10));
            Rules rules = cards.rules().withCardsBack(random.nextBoolean());
            rules = random.nextBoolean() ? rules : rules.withPasses(1 + random.nextInt(2));
            rules = random.nextBoolean() ? rules : rules.withGoal(SmallPositions.goal(cards, random));
            Position position =
                    cards.withRules(random.nextInt(3) > 0 ? rules : rules.withMaxMoves(5 + random.nextInt(20)));
            Verdict verdict = solver.solve(position).verdict();
            assertThat(follow(position, i % 4 == 0))
                    .as("%s at %s", position, position.rules())
                    .isEqualTo(verdict);
            met.add(verdict);
        }
        assertThat(met).containsExactlyInAnyOrder(Verdict.WINNABLE, Verdict.UNWINNABLE);
    }
}
