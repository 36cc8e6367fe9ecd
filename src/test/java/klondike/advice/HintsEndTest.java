package klondike.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.Scoring;
import klondike.engine.state.Situation;
import klondike.testing.Fixtures;
import klondike.testing.SmallPositions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class HintsEndTest {
    private final BlindPlayer player = new BlindPlayer().withEffort(4);

    private static PlayerView view(long seed) {
        Random random = new Random(seed);
        Position position = seed % 2 == 0
                ? Fixtures.playedAtRandom(seed, 1 + random.nextInt(4), random.nextInt(200))
                        .position()
                : SmallPositions.generate(random, 14 + random.nextInt(9));
        Rules rules = position.rules()
                .withCardsBack(random.nextBoolean())
                .withScoring(random.nextInt(4) == 0 ? Scoring.VEGAS : Scoring.STANDARD);
        position = position.withRules(random.nextBoolean() ? rules : rules.withPasses(1 + random.nextInt(3)));
        List<Card> covered = new ArrayList<>(PlayerView.of(position).unseen());
        covered.addAll(position.stock());
        covered.addAll(position.waste());
        position.wasteTop().ifPresent(covered::remove);
        Collections.shuffle(covered, random);
        return PlayerView.hidingOnly(position, covered.subList(0, random.nextInt(covered.size() + 1)));
    }

    @Property(tries = 300, seed = "1")
    void hintsReachAWinOrANewCardOrALoss(@ForAll @LongRange(min = 1, max = 1_000_000) long seed) {
        PlayerView start = view(seed);
        Situation situation = Situation.of(start);
        Set<Position> visited = new HashSet<>();
        while (situation.turning() == 0 && !situation.guess().isWon()) {
            assertThat(visited.add(situation.guess()))
                    .as("a new position, from %s", start)
                    .isTrue();
            PlayerView view = PlayerView.hidingOnly(situation.guess(), start.unseen());
            List<Move> line = player.choose(view);
            if (line.isEmpty()) {
                // Under Vegas scoring, a hint may also advise to keep what is home.
                assertThat(player.hint(view).chance() == 0 || view.rules().scoring() == Scoring.VEGAS)
                        .as("%s is lost at %s", view, view.rules())
                        .isTrue();
                return;
            }
            situation = situation.after(line);
        }
    }

    @Property(tries = 25, seed = "2")
    void theChoicesAreDistinctAndStartWithTheHint(@ForAll @LongRange(min = 1, max = 1_000_000) long seed) {
        PlayerView view = view(seed);
        Hint hint = player.hint(view);
        List<Hint> choices = player.choices(view);
        assertThat(choices.stream().limit(1).map(Hint::line))
                .containsExactlyElementsOf(hint.line().isEmpty() ? List.of() : List.of(hint.line()));
        assertThat(choices.stream().map(Hint::line)).doesNotHaveDuplicates();
        if (view.rules().scoring() != Scoring.VEGAS) {
            assertThat(choices.stream().limit(1)).allMatch(first -> first.chance() == hint.chance());
            assertThat(choices.stream().map(choice -> -choice.chance()).toList())
                    .isSorted();
        }
        assertThat(choices).allMatch(choice -> choice.odds().isPresent() || choice.chance() > 0 && choice.chance() < 1);
    }
}
