package klondike.engine.blind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import klondike.Card;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.state.Situation;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** A network that could see where an unseen card lies would learn to rely on it in training, and be misled in play. */
class BlindGameTest {
    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @Property(tries = 200, seed = "1")
    void theNetworkIsToldTheSameHoweverTheUnseenCardsLie(
            @ForAll("games") Game game, @ForAll @IntRange(min = 1, max = 3) int passes) {
        Position position = game.position();
        List<Card> stock = position.stock();
        PlayerView view = PlayerView.hiding(
                position.withRules(position.rules().withPasses(passes)), stock.subList(stock.size() / 3, stock.size()));
        List<Card> shuffled = new ArrayList<>(view.unseen());
        Collections.shuffle(shuffled, new Random(passes));

        assertThat(inputsOfEachChoice(view, shuffled)).isEqualTo(inputsOfEachChoice(view, view.unseen()));
    }

    /** Gives nothing if a forced move turns a card first, since the choices then rightly depend on that card. */
    private static List<String> inputsOfEachChoice(PlayerView view, List<Card> arrangement) {
        BlindGame game = new BlindGame();
        game.load(view.arrange(arrangement), Situation.of(view).unseenPlaces());
        Evaluator evaluator = Evaluator.trained(game);
        Choices choices = new Choices();
        game.begin(choices);
        List<String> inputs = new ArrayList<>();
        for (int i = 0; i < choices.size() && Long.bitCount(choices.node.entry.down) == arrangement.size(); i++) {
            inputs.add(evaluator.inputs(choices.get(i)).toString());
        }
        return inputs;
    }
}
