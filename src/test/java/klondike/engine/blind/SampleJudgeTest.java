package klondike.engine.blind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Properties;
import klondike.Rules;
import klondike.engine.state.RuleFamily;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class SampleJudgeTest {
    private final BlindGame game = new BlindGame();

    @Test
    void aLookAheadCountsByItsWeight() {
        game.load(Fixtures.seed(42, 1), 0);
        double playout = worth(0, 100);
        // A playout with no nodes finds nothing, so at equal weights it halves the look ahead.
        double lookAhead = 2 * worth(1, 0);
        assertThat(lookAhead).isStrictlyBetween(0.0, 1.0).isNotCloseTo(playout, within(0.001));
        assertThat(playout).isPositive();
        assertThat(worth(3, 100)).isCloseTo((playout + 3 * lookAhead) / 4, within(1e-9));
    }

    @Test
    void noPlayoutCountsWhileSomeOfTheTalonIsUnseen() {
        game.load(Fixtures.seed(42, 1), 1 << 23);
        assertThat(worth(0, 1000)).isPositive().isEqualTo(worth(0, 0));
    }

    @Test
    void withTheTalonSeenItLooksAheadOnlyWhereTheOrderDoesNotMatter() {
        assertThat(looksAhead(Rules.DRAW_ONE)).isTrue();
        assertThat(looksAhead(Rules.DRAW_ONE.withPasses(3))).isFalse();
        assertThat(looksAhead(Rules.DRAW_THREE)).isFalse();
    }

    @Test
    void aProspectLeansOnTheNetworkOnlyWithUnlimitedPasses() {
        assertThat(prospectLessWorth(Rules.DRAW_THREE)).isNotZero();
        assertThat(prospectLessWorth(Rules.DRAW_THREE.withPasses(3))).isZero();
        assertThat(prospectLessWorth(Rules.DRAW_ONE)).isZero();
    }

    private double prospectLessWorth(Rules rules) {
        game.load(Fixtures.seed(42, 1).withRules(rules), 0);
        Afterstate start = new Afterstate();
        game.enter(start.state);
        Tactics tactics = Tactics.tuned(rules);
        SampleJudge judge = new SampleJudge(game, tactics);
        return judge.prospect(start, 1) - judge.worth(start, 1, tactics.playoutNodes());
    }

    private boolean looksAhead(Rules rules) {
        game.load(Fixtures.seed(42, 1).withRules(rules), 0);
        return new SampleJudge(game, Tactics.tuned(rules)).looksAhead();
    }

    private double worth(int lookAheadWeight, int nodes) {
        Properties lines = RuleFamily.read("blind-draw1.tactics");
        lines.setProperty("lookAheadWeight", Integer.toString(1000 * lookAheadWeight));
        Afterstate start = new Afterstate();
        game.enter(start.state);
        return new SampleJudge(game, Tactics.parse(lines)).worth(start, 0, nodes);
    }
}
