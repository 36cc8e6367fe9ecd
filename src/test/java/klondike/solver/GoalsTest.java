package klondike.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.advice.Advisor;
import klondike.advice.BlindPlayer;
import klondike.advice.Difficulty;
import klondike.advice.Referee;
import klondike.testing.Fixtures;
import klondike.testing.Mutations;
import klondike.testing.PlainSolver;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoalsTest {
    /** For a long run: {@code mvn test -Dtest=GoalsTest -Dpositions=20000}. */
    private static final int POSITIONS = Integer.getInteger("positions", 250);

    private final Solver solver = new Solver();

    private static Position challenge(long seed, String goal) {
        Position position = Fixtures.seed(seed, 3);
        return position.withRules(position.rules().withGoal(Goal.parse(goal)));
    }

    private Verdict within(Position position, int moves) {
        return solver.solve(position.withRules(position.rules().withMaxMoves(moves)))
                .verdict();
    }

    @Test
    void everyAnswerIsThatOfAPlainSearch() {
        Random random = new Random(34);
        int met = 0;
        int missed = 0;
        for (int i = 0; i < POSITIONS; i++) {
            Position cards = i % 4 == 0
                    ? SmallPositions.withLongTalon(random)
                    : SmallPositions.generate(random, 10 + random.nextInt(13));
            for (int changes = random.nextInt(12); changes > 0; changes--) {
                cards = Mutations.of(cards, random);
            }
            Rules rules =
                    cards.rules().withGoal(SmallPositions.goal(cards, random)).withCardsBack(random.nextInt(4) > 0);
            Position position =
                    cards.withRules(random.nextInt(3) == 0 ? rules.withPasses(1 + random.nextInt(3)) : rules);
            OptionalInt plain = PlainSolver.fewestMovesToGoal(position, 3000);
            if (plain.isEmpty()) {
                continue;
            }
            int fewest = plain.getAsInt();
            Result result = solver.solveShortest(position, best -> {});
            String about = position + " at " + position.rules();
            assertThat(
                            result instanceof Result.Winnable win && win.isShortest()
                                    ? win.moves().size()
                                    : -1)
                    .as(about)
                    .isEqualTo(fewest);
            if (fewest > 0) {
                assertThat(List.of(within(position, fewest), within(position, fewest - 1)))
                        .as(about)
                        .containsExactly(Verdict.WINNABLE, Verdict.UNWINNABLE);
            }
            met += fewest > 0 ? 1 : 0;
            missed += fewest < 0 ? 1 : 0;
        }
        assertThat(Math.min(met, missed)).isGreaterThan(POSITIONS / 20);
    }

    @ParameterizedTest
    @CsvSource({"3, aces, 23", "20914785, 4H, 34", "20058413, 10, 47"})
    void theFewestMovesAreThoseOfABreadthFirstSearch(long seed, String goal, int fewest) {
        assertThat(within(challenge(seed, goal), fewest)).isEqualTo(Verdict.WINNABLE);
        assertThat(within(challenge(seed, goal), fewest - 1)).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void theLimitCountsFromTheStartOfTheGame() {
        Position start = challenge(3, "aces");
        start = start.withRules(start.rules().withMaxMoves(23));
        List<Move> line = ((Result.Winnable) solver.solve(start)).moves();
        Game won = Game.of(start).play(line);
        assertThat(won.isWon()).isTrue();
        assertThat(won.undo().isWon()).isFalse();
        assertThat(won.play(won.position().drawOrRecycle()).isWon()).isTrue();
        assertThat(solver.solve(won.undo().position()).verdict()).isEqualTo(Verdict.WINNABLE);

        Game late = Game.of(start.withMovesLeft(22)).play(line);
        assertThat(late.isWon()).isFalse();
        assertThat(solver.solve(late.position()).verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aLimitThatRunsOutLeavesTheBestLineAndABound() {
        Position start = Fixtures.seed(42, 3);
        Result result = new Solver(Limits.DEFAULT.withMaxNodes(1000))
                .solve(start.withRules(start.rules().withMaxMoves(88)));
        assertThat(result).isInstanceOfSatisfying(Result.Unknown.class, unknown -> {
            assertThat(Game.of(start).play(unknown.best()).isWon()).isTrue();
            assertThat(unknown.lowerBound()).isBetween(52, 88);
        });
    }

    @Test
    void whatCannotHonourAGoalRefusesIt() {
        Position position = challenge(15, "aces");
        PlayerView view = PlayerView.of(position);
        List<Runnable> searches = List.of(
                () -> solver.prove(position),
                () -> solver.solveBest(position),
                () -> solver.odds(view),
                () -> Difficulty.of(position),
                () -> new BlindPlayer().hint(view),
                () -> new BlindPlayer().review(Game.of(position)),
                () -> new Advisor(solver).analyse(Game.of(position)),
                () -> new Referee().play(seen -> List.of(), position));
        searches.forEach(search -> assertThatThrownBy(search::run)
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("goal aces"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"AS,AH,AD,AC; aces", "KH; hearts", "Kings; win", "52; win", "3d 2s 2d; 2S,3D", "10H; TH", "20; 20"
            })
    void aGoalHasOneName(String text, String name) {
        assertThat(Goal.parse(text)).hasToString(name).isEqualTo(Goal.parse(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "53", "-1", "ace", "9H,", "1H"})
    void aGoalThatIsNoneIsRefused(String text) {
        assertThatThrownBy(() -> Goal.parse(text)).isInstanceOf(IllegalArgumentException.class);
    }
}
