package klondike.engine;

import static klondike.engine.PlainAgreementTest.games;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import klondike.Game;
import klondike.Position;
import klondike.Rules;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.search.Outcome;
import klondike.engine.search.Schedule;
import klondike.engine.state.CardBits;
import klondike.engine.state.GoalBits;
import klondike.engine.state.Relaxation;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.PlainSolver;
import klondike.testing.SmallPositions;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** The engine against the plain solver, under pass limits and with no cards back. */
class MixedRulesTest {
    /** Brings every kind of relaxed game to bear on positions that would be too easy to need them. */
    private static final Schedule HASTY = new Schedule(
            1,
            1,
            4,
            16,
            8,
            16,
            1,
            1,
            games("prefix 0", "prefix 2 limited"),
            games("prefix 24 band 11-13 limited", "prefix 3 reserve 1-10 limited"),
            4,
            games("prefix 5 reserve 1-13", "prefix 24 band 1-11 limited"),
            4);

    private final List<Engine> engines =
            List.of(new Engine(new MemoryBudget(1 << 20)), new Engine(new MemoryBudget(0), 8, family -> HASTY));

    @Provide
    Arbitrary<Random> randoms() {
        return Arbitraries.randomValue(source -> new Random(source.nextLong()));
    }

    private static Position position(Random random) {
        Position position = random.nextInt(4) == 0
                ? SmallPositions.withLongTalon(random)
                : SmallPositions.generate(random, 12 + random.nextInt(11));
        Rules rules = position.rules().withCardsBack(random.nextBoolean());
        int passes = List.of(0, 1, 1, 1, 2, 2, 3, 5).get(random.nextInt(8));
        return position.withRules(passes == 0 ? rules.withCardsBack(false) : rules.withPasses(passes));
    }

    @Property(seed = "1", tries = 600, maxDiscardRatio = 1, shrinking = ShrinkingMode.OFF)
    void theEngineAndItsRelaxedGamesAgreeOnTheVerdictAndTheMostCardsHome(@ForAll("randoms") Random random) {
        Position position = position(random);
        OptionalInt plain = PlainSolver.mostCardsHome(position);
        Statistics.collect(plain.isEmpty() ? "undecided" : plain.getAsInt() == 52 ? "won" : "lost");
        Statistics.coverage(cover -> {
            cover.check("undecided").percentage(share -> share < 25);
            cover.check("lost").percentage(share -> share > 15);
        });
        Assume.that(plain.isPresent());
        int most = plain.getAsInt();
        String name = position + " at " + position.rules();

        for (Engine engine : engines) {
            assertThat(engine.decide(position, unlimited()).outcome())
                    .as(name)
                    .isEqualTo(most == 52 ? Outcome.WIN : Outcome.DEAD);
            MostHomeSearch search = new MostHomeSearch(engine, position, unlimited());
            search.run();
            assertThat(search.bound()).as(name).isEqualTo(most);
            assertThat(Game.of(position).play(search.best()).position().cardsHome())
                    .as(name)
                    .isEqualTo(most);
        }

        Engine engine = engines.get(0);
        for (int i = 0; i < 4; i++) {
            Relaxation game =
                    new Relaxation(random.nextInt(25), classes(random), classes(random), random.nextInt(4) > 0);
            engine.load(position);
            assertThat(engine.reachRelaxed(game, GoalBits.cardsHome(most), unlimited()))
                    .as("%s in %s", name, game)
                    .isEqualTo(Outcome.WIN);
        }
    }

    @Property(seed = "2", tries = 120, shrinking = ShrinkingMode.OFF)
    void aWinUnderStricterRulesIsAWinUnderLooserOnes(@ForAll("randoms") Random random) {
        Solver solver = new Solver(Limits.DEFAULT.withMaxNodes(20_000));
        Position deal = Fixtures.seed(random.nextInt(1_000_000), 1 + random.nextInt(4));
        Rules loosest = deal.rules();
        int passes = 1 + random.nextInt(4);
        boolean won = false;
        for (Rules rules : List.of(
                loosest.withPasses(passes).withCardsBack(false),
                loosest.withPasses(passes),
                loosest.withPasses(passes + 1),
                loosest)) {
            Verdict verdict = solver.solve(deal.withRules(rules)).verdict();
            assertThat(won && verdict == Verdict.UNWINNABLE)
                    .as("%s is lost at %s", deal, rules)
                    .isFalse();
            won |= verdict == Verdict.WINNABLE;
        }
    }

    private static long classes(Random random) {
        return CardBits.twins(CardBits.atLeastOne(random.nextLong() & 0x5555555555555L));
    }

    private static Budget unlimited() {
        return new Budget(Long.MAX_VALUE, Long.MAX_VALUE);
    }
}
