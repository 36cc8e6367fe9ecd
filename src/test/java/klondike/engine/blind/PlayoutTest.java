package klondike.engine.blind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import klondike.Rules;
import klondike.Scoring;
import klondike.engine.state.State;
import klondike.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayoutTest {
    /** The diamonds can go home up to the nine, which makes 34 cards. 9S buries all the rest, and can never move. */
    private static final String LOST =
            "<8S> <TH> <JH> <QH> <KH> <TS> <JS> <QS> <KS> <JD> <QD> <KD> <TD> <TC> <JC> <QC> <KC> 9S"
                    + " | <9D> 8D | | | | | | | | 7S 9H 7D 9C";

    @ParameterizedTest
    @CsvSource({"VEGAS, 34", "STANDARD, 0"})
    void aLostLineIsWorthItsCardsHomeOnlyToAPlayerWhoIsPaidForThem(Scoring scoring, int cards) {
        BlindGame game = new BlindGame();
        game.load(Fixtures.position(LOST).withRules(Rules.DRAW_THREE.withScoring(scoring)), 0);
        State state = new State();
        game.enter(state);
        assertThat(new Playout(game, 0.5).value(state, 100)).isCloseTo(cards / 52.0, within(1e-9));
    }
}
