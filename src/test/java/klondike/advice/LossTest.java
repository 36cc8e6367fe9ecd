package klondike.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Stop;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.PlainSolver;
import klondike.testing.SmallPositions;
import klondike.wording.LossWords;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class LossTest {
    private final Solver solver = new Solver();

    @Provide
    Arbitrary<Position> lostPositions() {
        return Arbitraries.randomValue(source -> lostPosition(new Random(source.nextLong())));
    }

    private Position lostPosition(Random random) {
        while (true) {
            Position cards = random.nextInt(4) == 0
                    ? SmallPositions.withLongTalon(random)
                    : SmallPositions.generate(random, 12 + random.nextInt(11));
            Rules rules = cards.rules().withCardsBack(random.nextBoolean());
            int passes = List.of(0, 0, 1, 2, 3).get(random.nextInt(5));
            Position position = cards.withRules(passes == 0 ? rules : rules.withPasses(passes));
            if (solver.solve(position).verdict() == Verdict.UNWINNABLE) {
                return position;
            }
        }
    }

    @Property(seed = "1", tries = 150, maxDiscardRatio = 3, shrinking = ShrinkingMode.OFF)
    void noLineOfPlayDoesWhatIsCalledImpossible(@ForAll("lostPositions") Position position) {
        Optional<Set<Move.Transfer>> transfers = PlainSolver.everyTransfer(position);
        Assume.that(transfers.isPresent());
        Loss loss = Loss.explain(position, Limits.DEFAULT);
        List<Card> blamed = new LossWords(loss).blamed();
        for (Move.Transfer transfer : transfers.get()) {
            assertThat(transfer.card())
                    .isNotIn(loss.stuck())
                    .isNotIn(loss.neverMoved())
                    .isNotIn(blamed);
            if (transfer.to() == Pile.FOUNDATION) {
                assertThat(transfer.card()).isNotIn(loss.neverHome());
            }
        }
        assertThat(new LossWords(loss).paragraphs()).isNotEmpty();
        Statistics.label("has a stuck card")
                .collect(!loss.stuck().isEmpty())
                .coverage(coverage -> coverage.check(true).count(count -> count >= 50));
    }

    @Example
    void aLimitThatRunsOutBlamesNoCard() {
        Loss loss = Loss.explain(Fixtures.seed(74, 3), Limits.DEFAULT.withMaxNodes(1));
        assertThat(loss.stop()).contains(Stop.NODE_LIMIT);
        assertThat(loss.stuck()).isEmpty();
        assertThat(new LossWords(loss).paragraphs().get(0)).contains("ran out");
    }

    @Example
    void aWinnablePositionIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Loss.explain(Fixtures.seed(42, 3), Limits.DEFAULT));
    }
}
