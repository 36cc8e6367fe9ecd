package klondike.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.testing.Fixtures;
import klondike.testing.PlainSolver;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShortLinesTest {
    /** For a long run: {@code mvn test -Dtest=ShortLinesTest -Dpositions=20000}. */
    private static final int POSITIONS = Integer.getInteger("positions", 150);

    private final Solver solver = new Solver();

    private Result.Winnable shortest(Position position) {
        return (Result.Winnable) solver.solveShortest(position, best -> {});
    }

    private static boolean takesACardBack(List<Move> line) {
        return line.stream()
                .anyMatch(move -> move instanceof Move.Transfer transfer && transfer.from() == Pile.FOUNDATION);
    }

    /** Compares the two searches where the plain one can finish, and returns the lines that were compared. */
    private List<List<Move>> compare(Stream<Position> positions, Function<Position, OptionalInt> plain) {
        List<List<Move>> lines = new ArrayList<>();
        positions
                .filter(position -> solver.solve(position).verdict() == Verdict.WINNABLE)
                .forEach(position -> {
                    Result.Winnable win = shortest(position);
                    assertThat(win.isShortest()).isTrue();
                    plain.apply(position).ifPresent(fewest -> {
                        assertThat(win.moves())
                                .as("%s at %s", position, position.rules())
                                .hasSize(fewest);
                        lines.add(win.moves());
                    });
                });
        return lines;
    }

    @Test
    void agreesWithBreadthFirstSearchOnTinyPositions() {
        Random random = new Random(1);
        Stream<Position> positions = Stream.generate(() -> SmallPositions.generate(random, 4 + random.nextInt(4)))
                .limit(POSITIONS / 5);
        assertThat(compare(positions, position -> PlainSolver.fewestMoves(position, 2000)))
                .hasSizeGreaterThan(POSITIONS / 10);
    }

    @Test
    void agreesWithThePlainSearchOnAwkwardEndgames() {
        Random random = new Random(2);
        Stream<Position> positions = Stream.generate(() -> SmallPositions.generate(random, 10 + random.nextInt(12)))
                .limit(POSITIONS);
        assertThat(compare(positions, position -> PlainSolver.fewestMovesByWaste(position, 1500)))
                .hasSizeGreaterThan(POSITIONS / 4)
                .anyMatch(ShortLinesTest::takesACardBack);
    }

    @Test
    void agreesWithThePlainSearchLateInRealGames() {
        Stream<Position> positions =
                lateInGames(IntStream.range(0, POSITIONS / 5).mapToObj(seed -> Fixtures.seed(seed, 1 + seed % 3)));
        assertThat(compare(positions, position -> PlainSolver.fewestMovesByWaste(position, 1500)))
                .hasSizeGreaterThan(POSITIONS / 50);
    }

    @Test
    void agreesWithThePlainSearchUnderMixedRules() {
        Random random = new Random(3);
        Stream<Position> positions = Stream.generate(() -> SmallPositions.generate(random, 6 + random.nextInt(14)))
                .map(position -> position.withRules(
                        position.rules().withPasses(1 + random.nextInt(3)).withCardsBack(random.nextBoolean())))
                .limit(POSITIONS / 2);
        assertThat(compare(positions, position -> PlainSolver.fewestMovesByWaste(position, 1500)))
                .hasSizeGreaterThan(POSITIONS / 10);
    }

    /** Rules chosen at random seldom change the shortest line, so these are chosen to forbid it. */
    @Test
    void agreesWithThePlainSearchWhenTheRulesForbidTheUsualLine() {
        Random random = new Random(4);
        Stream<Position> positions = Stream.generate(() -> SmallPositions.generate(random, 10 + random.nextInt(8)))
                .limit(2L * POSITIONS)
                .flatMap(this::withItsShortestLineForbidden);
        assertThat(compare(positions, position -> PlainSolver.fewestMovesByWaste(position, 1500)))
                .hasSizeGreaterThan(POSITIONS / 100);
    }

    private Stream<Position> withItsShortestLineForbidden(Position position) {
        List<Rules> stricter = new ArrayList<>();
        if (solver.solveShort(position) instanceof Result.Winnable win) {
            int recycles = Collections.frequency(win.moves(), Move.RECYCLE);
            if (recycles > 0) {
                stricter.add(position.rules().withPasses(recycles));
            }
            if (takesACardBack(win.moves())) {
                stricter.add(position.rules().withCardsBack(false));
            }
        }
        return stricter.stream().map(position::withRules);
    }

    /** Many of these positions have used up some of their passes. */
    @Test
    void agreesWithThePlainSearchLateInGamesWithAPassLimit() {
        Stream<Position> positions = lateInGames(IntStream.range(0, POSITIONS / 10)
                .mapToObj(seed -> Fixtures.seed(seed, 2 + seed % 2))
                .map(opening -> opening.withRules(opening.rules().withPasses(3))));
        assertThat(compare(positions, position -> PlainSolver.fewestMovesByWaste(position, 1500)))
                .hasSizeGreaterThan(POSITIONS / 100);
    }

    private Stream<Position> lateInGames(Stream<Position> openings) {
        return openings.flatMap(opening -> solver.solve(opening) instanceof Result.Winnable win
                ? Stream.of(Game.of(opening)
                        .play(win.moves().subList(0, win.moves().size() - 45))
                        .position())
                : Stream.empty());
    }

    /** In each of these, every win takes a card back and sends it home again before the top of the waste can move. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "KD QS JD TC 9H 8C 7D 6S 5H 4S | 9D 8S 7H | JC TD 9C 8H 7S 6H 5S | KS QD JS TH 9S 8D 7C 6D | | QC | KC"
                        + " | JH KH QH 3S TS | | 2S 4H 5D 6C",
                "KS QD JS TH 9S 8H 7C 6H | KD QS JH TC 9D 8C 7D 6S 5D | KH QC JD TS 9H 8S | | 5H 4C"
                        + " | KC QH JC TD 9C 8D 7S 6D 5C 4D 3C | | 7H 2C 6C | | 5S 4H 3D AC"
            })
    void aCardMayComeBackOnlyToHoldARunForAMoment(String cards) {
        Position position = Fixtures.position(cards).withRules(Rules.DRAW_ONE.withPasses(1));
        Result.Winnable win = (Result.Winnable) solver.solveShortest(position, best -> {});
        assertThat(win.isShortest()).isTrue();
        assertThat(win.moves())
                .hasSizeLessThanOrEqualTo(
                        ((Result.Winnable) solver.solve(position)).moves().size());
    }

    /** Each shortest line empties a column while another is empty, and then takes a king back into both. */
    @ParameterizedTest
    @CsvSource({
        "35, <JD> <3S> <8S> <QS> TS | <7S> JS | <5S> 4S | <TD> KD | 9S | KS | QD | 6S | | KC 9D KH 2S",
        "43, 7S | <6S> JD TS | 8S | JS | | <QS> <KD> QD | <9S> <KS> <4S> 5S | | | KC TD KH 3S",
        "45, 7D | <7S> <TS> <AS> <TD> 8D | 2S | <QS> <4S> <KS> <QD> 5S | <JS> <JD> <9D> <KD> <3S> <9S> 6S | 8S | | | | KC 6D KH",
        "57, | <7S> <AS> 5S | TS | <QS> <4S> <KS> <QD> TD 9S | <JS> <JD> <KD> 3S | 8S | <2S> 6S | | | KC 9D KH"
    })
    void twoKingsMayComeBackForOneMove(int moves, String cards) {
        Result.Winnable win = shortest(Fixtures.position(cards));
        assertThat(win.moves()).hasSize(moves);
        assertThat(win.isShortest()).isTrue();
    }

    @Test
    void aPassLimitThatCannotRunOutChangesNothing() {
        Position deal = Fixtures.seed(42, 3);
        Position limited = deal.withRules(deal.rules().withPasses(Integer.MAX_VALUE));
        assertThat(((Result.Winnable) solver.solveShort(limited)).moves())
                .hasSameSizeAs(((Result.Winnable) solver.solveShort(deal)).moves());
    }

    /** KSolve proved 97 moves without the recycles, of which its line has 2. */
    @Test
    void findsTheKnownMinimumOfAWholeDeal() {
        Position deal = Fixtures.position(
                "9D | KH 2C | KS 2D 3S | TH 7C 6C JS | 5C AD AH 8H 4H | QC 2S 5S 8S 3C 6D | 7D TC JH 4D 4S 4C 7S"
                        + " | JC 3H 6H QH 2H QD AC TD JD 8C 9C 5D 3D AS QS 6S KC 7H 5H KD TS 8D 9S 9H");
        List<Integer> bounds = new ArrayList<>();
        Result.Winnable win = (Result.Winnable) solver.solveShortest(deal, best -> bounds.add(best.lowerBound()));
        assertThat(win.moves()).hasSize(99);
        assertThat(win.isShortest()).isTrue();
        assertThat(bounds).hasSizeGreaterThan(1).isSorted();
    }

    @Test
    void everyCoreGivesTheLineAndTheNodesOfOne() {
        Position deal = Fixtures.seed(7, 1);
        Solver limited = new Solver(Limits.DEFAULT.withMaxNodes(250_000));
        Result.Winnable alone = (Result.Winnable) limited.solveShortest(deal, best -> {});
        Result.Winnable shared = (Result.Winnable) limited.onEveryCore().solveShortest(deal, best -> {});
        assertThat(alone.nodes()).isGreaterThan(100_000).isEqualTo(shared.nodes());
        assertThat(shared.moves()).isEqualTo(alone.moves());
        assertThat(shared.lowerBound()).isEqualTo(alone.lowerBound());
    }

    @ParameterizedTest
    @CsvSource({"42,1", "42,3", "2,3"})
    void theDefaultLineIsRepeatableAndHasNoPairOfMovesToSpare(int seed, int draw) {
        Position deal = Fixtures.seed(seed, draw);
        List<Move> line = ((Result.Winnable) solver.solveShort(deal)).moves();
        assertThat(((Result.Winnable) new Solver().solveShort(deal)).moves()).isEqualTo(line);
        assertThat(line)
                .hasSizeLessThan(((Result.Winnable) solver.solve(deal)).moves().size());
        for (int second = 1; second < line.size(); second++) {
            for (int first = 0; first < second; first++) {
                List<Move> fewer = new ArrayList<>(line);
                fewer.remove(second);
                fewer.remove(first);
                assertThat(wins(deal, fewer)).isFalse();
            }
        }
    }

    private static boolean wins(Position start, List<Move> line) {
        Position position = start;
        for (Move move : line) {
            if (position.refusal(move).isPresent()) {
                return false;
            }
            position = position.play(move);
        }
        return position.isWon();
    }

    @Test
    void aLimitGivesTheBestLineSoFarAndNoClaim() {
        Map<Stop, Limits> limits = Map.of(
                Stop.NODE_LIMIT,
                Limits.DEFAULT.withMaxNodes(5000),
                Stop.MEMORY_LIMIT,
                Limits.DEFAULT.withMemory(300_000));
        limits.forEach((stop, limit) -> {
            Result.Winnable win = (Result.Winnable) new Solver(limit).solveShortest(Fixtures.seed(42, 3), best -> {});
            assertThat(win.stop()).contains(stop);
            assertThat(win.isShortest()).isFalse();
        });
    }
}
