package klondike.spelling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.Scoring;
import org.junit.jupiter.api.Test;

class RuleTest {
    private static final Rules CASINO =
            Rules.DRAW_ONE.withPasses(3).withCardsBack(false).withScoring(Scoring.VEGAS);

    @Test
    void theSettingsTogetherAreTheWholeRules() {
        Rules rebuilt = Rules.DRAW_THREE;
        for (Rule rule : Rule.ALL) {
            rebuilt = rule.set(rebuilt, rule.valueIn(CASINO)).orElseThrow();
        }
        assertThat(rebuilt).isEqualTo(CASINO);
        assertThat(Stream.of(Rules.class.getDeclaredFields()).filter(field -> !Modifier.isStatic(field.getModifiers())))
                .hasSameSizeAs(Rule.ALL);
    }

    @Test
    void aSearchRefusesARuleThatItDoesNotName() {
        Rule.requireOnly(Rules.DRAW_ONE, Rule.DRAW);
        assertThatThrownBy(() -> Rule.requireOnly(CASINO, Rule.DRAW, Rule.PASSES, Rule.SCORING))
                .hasMessageContaining("no cards back");
    }
}
