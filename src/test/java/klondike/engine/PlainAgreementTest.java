package klondike.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.OrderBias;
import klondike.engine.search.DepthFirstSearch;
import klondike.engine.search.Outcome;
import klondike.engine.search.Schedule;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.PlainSolver;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every pruning rule answers to this test: the engine against a search that prunes nothing. For a longer run, add
 * {@code -Dpositions=50000}.
 */
class PlainAgreementTest {
    private static final int POSITIONS = Integer.getInteger("positions", 1_500);
    private static final boolean LONG_RUN = POSITIONS > 1_500;
    private static final int MOST_LEFT_OPEN = LONG_RUN ? POSITIONS / 250 : 0;

    private record Case(Position position, boolean winnable, boolean needsCardBack) {
        int talonSize() {
            return position.waste().size() + position.stock().size();
        }

        @Override
        public String toString() {
            return position + " at " + position.rules();
        }
    }

    /** Brings restarts, probes and refuters to bear on positions that would be too easy to need them. */
    private static final Schedule HASTY = new Schedule(
            1,
            1,
            4,
            16,
            8,
            16,
            1,
            1,
            games("prefix 0", "prefix 2"),
            games("prefix 2 reserve 11-13", "prefix 3 reserve 1-10"),
            4,
            games("prefix 5", "prefix 4 reserve 1-13"),
            4);

    private static final List<Case> CASES = new ArrayList<>();

    @BeforeAll
    static void decideByThePlainRules() {
        Random random = new Random(1);
        for (int i = 0; i < POSITIONS; i++) {
            Position position = i % 5 == 0
                    ? SmallPositions.withLongTalon(random)
                    : SmallPositions.generate(random, 11 + random.nextInt(12));
            Verdict withoutCardsBack =
                    PlainSolver.solve(position.withRules(position.rules().withCardsBack(false)));
            Verdict verdict = withoutCardsBack == Verdict.UNWINNABLE ? PlainSolver.solve(position) : withoutCardsBack;
            if (verdict != Verdict.UNKNOWN) {
                CASES.add(new Case(position, verdict == Verdict.WINNABLE, verdict != withoutCardsBack));
            }
        }
    }

    /** A position that the plain solver gives up on is dropped, so a test of nothing would pass without this. */
    @Test
    void fewPositionsAreLeftUndecided() {
        assertThat(CASES).hasSizeGreaterThan(POSITIONS * 4 / 5);
    }

    @Test
    void theCasesCoverLossesAndWinsThatNeedCardsBack() {
        assertThat(CASES).filteredOn(each -> !each.winnable()).hasSizeGreaterThan(POSITIONS / 20);
        assertThat(CASES).filteredOn(Case::needsCardBack).hasSizeGreaterThan(POSITIONS / 40);
    }

    /** The tables may not grow, so one of 8 slots must evict. */
    @ParameterizedTest
    @CsvSource({"1024, false", "8, false", "1024, true", "8, true"})
    void theEngineAgreesAndItsLinesWin(int tableSize, boolean hasty) {
        Engine engine = new Engine(new MemoryBudget(0), tableSize, family -> hasty ? HASTY : Schedule.of(family));
        int open = 0;
        for (Case each : CASES) {
            Engine.Decision decision = engine.decide(each.position(), ample());
            if (decision.outcome() == Outcome.OPEN) {
                open++;
                continue;
            }
            assertThat(decision.outcome()).as("%s", each).isEqualTo(each.winnable() ? Outcome.WIN : Outcome.DEAD);
            assertThat(Game.of(each.position())
                            .play(decision.moves())
                            .position()
                            .isWon())
                    .as("%s", each)
                    .isEqualTo(each.winnable());
        }
        assertThat(open).isLessThanOrEqualTo(MOST_LEFT_OPEN);
    }

    @ParameterizedTest
    @ValueSource(ints = {1024, 8})
    void noRelaxedGameLosesAWinnablePosition(int tableSize) {
        Random random = new Random(2);
        int refuted = 0;
        int open = 0;
        for (Case each : CASES) {
            for (int i = 0; i < 6; i++) {
                Relaxation game = new Relaxation(
                        random.nextInt(each.talonSize() + 1), CardBits.ALL, randomClasses(random), false);
                Outcome outcome = play(game, each.position(), tableSize, ample());
                if (each.winnable()) {
                    assertThat(outcome).as("%s in %s", each, game).isNotEqualTo(Outcome.DEAD);
                }
                refuted += outcome == Outcome.DEAD ? 1 : 0;
                open += outcome == Outcome.OPEN ? 1 : 0;
            }
        }
        assertThat(refuted).isGreaterThan(POSITIONS / 10);
        assertThat(open).isLessThanOrEqualTo(MOST_LEFT_OPEN);
    }

    /** The schedule's long prefixes are tested only by talons that are longer still. */
    @ParameterizedTest
    @ValueSource(ints = {12, 18, 21})
    void aLongPrefixKeepsEveryWinAndRefutesLosses(int prefix) {
        int won = 0;
        int refuted = 0;
        for (Case each : CASES) {
            if (each.talonSize() > prefix) {
                Outcome outcome = play(Relaxation.parse("prefix " + prefix), each.position(), 1024, unlimited());
                if (each.winnable()) {
                    assertThat(outcome).as("%s", each).isEqualTo(Outcome.WIN);
                    won++;
                }
                refuted += outcome == Outcome.DEAD ? 1 : 0;
            }
        }
        // About one position in 200 counts at the longest prefix, so a long run could fall just short of that.
        int floor = POSITIONS / (LONG_RUN ? 300 : 200);
        assertThat(won).isGreaterThan(floor);
        assertThat(refuted).isGreaterThan(floor);
    }

    /** Whole deals are beyond the plain solver, but a line that the rules accept is as good a witness. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void noRelaxedGameLosesADealThatHasAWinningLine(int draw) {
        Random random = new Random(draw);
        Engine engine = new Engine(new MemoryBudget(1 << 26));
        int won = 0;
        for (int seed = 1; seed <= POSITIONS / 10; seed++) {
            Position deal = Fixtures.seed(seed, draw);
            if (Game.of(deal)
                    .play(engine.decide(deal, brief()).moves())
                    .position()
                    .isWon()) {
                Relaxation game = new Relaxation(random.nextInt(25), CardBits.ALL, randomClasses(random), false);
                assertThat(play(game, deal, 1 << 12, brief()))
                        .as("seed %d in %s", seed, game)
                        .isNotEqualTo(Outcome.DEAD);
                won++;
            }
        }
        assertThat(won).isGreaterThan(POSITIONS / 40);
    }

    private static long randomClasses(Random random) {
        return CardBits.twins(CardBits.both(random.nextLong() & CardBits.ALL))
                | (random.nextBoolean() ? CardBits.ranks(9, 13) : 0);
    }

    private static Outcome play(Relaxation game, Position position, int tableSize, Budget budget) {
        Layout layout = new Layout();
        layout.load(position);
        DepthFirstSearch search = new DepthFirstSearch(layout, new OrderBias(), new MemoryBudget(0), tableSize);
        search.play(game);
        return search.run(Long.MAX_VALUE, budget);
    }

    private static Budget unlimited() {
        return new Budget(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** For a table that may not grow: it forgets so much that a rare position of a long run would never finish. */
    private static Budget ample() {
        return LONG_RUN ? new Budget(1_000_000, Long.MAX_VALUE) : unlimited();
    }

    private static Budget brief() {
        return new Budget(5_000, Long.MAX_VALUE);
    }

    static List<Relaxation> games(String... texts) {
        return Stream.of(texts).map(Relaxation::parse).toList();
    }
}
