package klondike.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import klondike.Goal;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.solver.BestLine;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.Mutations;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;

/**
 * Hunts for a position on which an exact claim is false. Random positions seldom need the rare moves that a pruning rule
 * may wrongly skip, so this <i>climbs</i>: it changes a position a little, and keeps the change unless the position has
 * become easier.
 *
 * <p>Every line is replayed, so a claim can err only by missing a better one. Then there is also a position whose answer
 * is worse than that of a legal move from it, and comparing the two needs no exhaustive search.
 */
class CounterexampleTest {
    /** For a long run: {@code mvn test -Dtest=CounterexampleTest -Dclimbs=6 -Dsteps=250}. */
    private static final int CLIMBS = Integer.getInteger("climbs", 2);

    private static final int STEPS = Integer.getInteger("steps", 60);

    /** Its shortest line empties two columns, and then takes a king back into each. Every second climb starts here. */
    private static final String TWO_KINGS_BACK =
            "<JD> <3S> <8S> <QS> TS | <7S> JS | <5S> 4S | <TD> KD | 9S | KS | QD | 6S | | KC 9D KH 2S";

    private final Solver solver = new Solver(Limits.DEFAULT.withMaxNodes(20_000));

    @Test
    void noMoveLeadsToAShorterWinThanTheShortest() {
        climb(1, STEPS, this::cardsBackInTheShortestLine, this::checkShortest);
    }

    @Test
    void noMoveBeatsTheVerdictOrTheMostCardsHomeWhereCardsMustComeBack() {
        climb(2, STEPS, this::cardsBackThatTheBestLineNeeds, this::checkMostHome);
    }

    @Test
    void noMoveBeatsTheVerdictOrTheMostCardsHomeWhereTheSearchIsLong() {
        climb(3, STEPS, position -> Math.min(5000, solver.solve(position).nodes()), this::checkMostHome);
    }

    @Test
    void noMoveBeatsTheFewestMovesToAGoalOrAVerdictUnderALimit() {
        // Each step here makes many more searches.
        climb(
                4,
                STEPS / 6,
                position -> 1 + cardsBackInTheShortestLine(withGoal(position)),
                position -> checkGoal(withGoal(position)));
    }

    /** The position under a goal that its cards choose, with or without cards back. Progress is left out, since it counts from now. */
    private static Position withGoal(Position position) {
        Random random = new Random(position.toString().hashCode());
        Goal goal = Stream.generate(() -> SmallPositions.goal(position, random))
                .limit(20)
                .filter(any -> !any.equals(Goal.PROGRESS))
                .findFirst()
                .orElse(Goal.WIN);
        return position.withRules(position.rules().withGoal(goal).withCardsBack(random.nextInt(4) > 0));
    }

    private void checkGoal(Position position) {
        checkShortest(position);
        if (solver.solve(position) instanceof Result.Unwinnable) {
            position.legalMoves()
                    .forEach(
                            move -> assertThat(solver.solve(position.play(move)).verdict())
                                    .as("%s from %s at %s", move, position, position.rules())
                                    .isNotEqualTo(Verdict.WINNABLE));
        }
        shortest(position).filter(line -> !line.isEmpty()).ifPresent(line -> {
            Rules rules = position.rules();
            assertThat(solver.solve(position.withRules(rules.withMaxMoves(line.size())))
                            .verdict())
                    .as("%s at %s", position, rules)
                    .isNotEqualTo(Verdict.UNWINNABLE);
            assertThat(solver.solve(position.withRules(rules.withMaxMoves(line.size() - 1)))
                            .verdict())
                    .as("%s at %s", position, rules)
                    .isNotEqualTo(Verdict.WINNABLE);
        });
    }

    private void climb(int seed, int steps, ToLongFunction<Position> hardness, Consumer<Position> check) {
        Random random = new Random(seed);
        long highest = 0;
        for (int climb = 0; climb < CLIMBS; climb++) {
            Position position = climb % 2 == 0 ? Fixtures.position(TWO_KINGS_BACK) : start(random);
            long height = hardness.applyAsLong(position);
            check.accept(position);
            for (int step = 0; step < steps; step++) {
                Position changed = Mutations.of(position, random);
                long changedHeight = hardness.applyAsLong(changed);
                if (changedHeight >= height) {
                    position = changed;
                    height = changedHeight;
                    check.accept(position);
                }
            }
            highest = Math.max(highest, height);
        }
        assertThat(highest).as("the greatest hardness reached").isGreaterThan(1);
    }

    private static Position start(Random random) {
        Position position = SmallPositions.generate(random, 14 + random.nextInt(9));
        Rules rules = position.rules();
        return position.withRules(random.nextInt(3) == 0 ? rules.withPasses(1 + random.nextInt(3)) : rules);
    }

    private Optional<List<Move>> shortest(Position position) {
        return solver.solveShortest(position, best -> {}) instanceof Result.Winnable win && win.isShortest()
                ? Optional.of(win.moves())
                : Optional.empty();
    }

    private long cardsBackInTheShortestLine(Position position) {
        return shortest(position).map(CounterexampleTest::cardsBack).orElse(-1L);
    }

    private long cardsBackThatTheBestLineNeeds(Position position) {
        BestLine best = solver.solveBest(position);
        BestLine without = solver.solveBest(position.withRules(position.rules().withCardsBack(false)));
        return best.home() > without.home() ? 1 + cardsBack(best.moves()) : 0;
    }

    private static long cardsBack(List<Move> line) {
        return line.stream()
                .filter(move -> move instanceof Move.Transfer transfer && transfer.from() == Pile.FOUNDATION)
                .count();
    }

    private void checkShortest(Position position) {
        shortest(position).ifPresent(line -> {
            for (Move move : position.legalMoves()) {
                shortest(position.play(move))
                        .ifPresent(rest -> assertThat(1 + rest.size())
                                .as("%s from %s at %s", move, position, position.rules())
                                .isGreaterThanOrEqualTo(line.size()));
            }
        });
    }

    private void checkMostHome(Position given) {
        for (boolean cardsBack : List.of(true, false)) {
            Position position = given.withRules(given.rules().withCardsBack(cardsBack));
            BestLine best = solver.solveBest(position);
            int bound = Math.min(best.homeBound(), solver.solve(position).verdict() == Verdict.UNWINNABLE ? 51 : 52);
            assertThat(best.home()).as("%s at %s", position, position.rules()).isLessThanOrEqualTo(bound);
            for (Move move : bound == 52 ? List.<Move>of() : position.legalMoves()) {
                assertThat(solver.solveBest(position.play(move)).home())
                        .as("%s from %s at %s", move, position, position.rules())
                        .isLessThanOrEqualTo(bound);
            }
        }
    }
}
