package klondike.wording.reasons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import klondike.Card;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.Mutations;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;

/** An explanation argues from the layout alone, so it must be attacked as a pruning rule is. */
class ExplanationTest {
    /** For a long run, give {@code -Dpositions=5000}. */
    private static final int POSITIONS = Integer.getInteger("positions", 125);

    private final Solver solver = new Solver(Limits.DEFAULT.withMaxNodes(20_000));
    private final Random random = new Random(1);

    private static Optional<Explanation> explain(Position position, List<Card> unknown) {
        return Explanation.simplest(position, unknown, List.of());
    }

    /** It stays on positions that have an explanation, and so keeps trying their neighbours, where a false one would be. */
    @Test
    void noPositionThatCanBeWonHasOne() {
        int explained = 0;
        Position position = start();
        for (int i = 0; i < POSITIONS; i++) {
            Position changed = i % 25 == 0 ? start() : Mutations.of(position, random);
            List<Card> unknown = Fixtures.allCards(changed).stream()
                    .filter(card -> changed.stock().contains(card)
                            || changed.columns().stream()
                                    .anyMatch(column -> column.faceDown().contains(card)))
                    .filter(card -> random.nextInt(6) == 0)
                    .toList();
            Optional<Explanation> explanation = explain(changed, i % 3 == 0 ? unknown : List.of());
            if (explanation.isPresent()) {
                assertThat(solver.solve(changed).verdict())
                        .as("%s at %s: %s", changed, changed.rules(), explanation)
                        .isNotEqualTo(Verdict.WINNABLE);
                explained++;
            }
            position = explanation.isPresent() || i % 25 == 0 ? changed : position;
        }
        assertThat(explained).isGreaterThan(POSITIONS / 4);
    }

    private Position start() {
        while (true) {
            Position cards = random.nextBoolean()
                    ? SmallPositions.generate(random, 14 + random.nextInt(9))
                    : Fixtures.seed(random.nextInt(1 << 20), 1 + random.nextInt(3));
            Rules rules = cards.rules().withCardsBack(random.nextBoolean());
            Position position =
                    cards.withRules(random.nextInt(3) == 0 ? rules.withPasses(1 + random.nextInt(2)) : rules);
            if (solver.solve(position).verdict() == Verdict.UNWINNABLE) {
                return position;
            }
        }
    }

    @Test
    void itDoesNotDependOnWhereUnknownCardsLie() {
        Position position = Fixtures.seed(15, 3);
        List<Card> unknown = position.stock();
        List<Card> shuffled = new ArrayList<>(unknown);
        Collections.shuffle(shuffled, random);
        Position other = PlayerView.hidingOnly(position, unknown).arrange(shuffled);
        assertThat(explain(other, unknown)).isPresent().isEqualTo(explain(position, unknown));
    }
}
