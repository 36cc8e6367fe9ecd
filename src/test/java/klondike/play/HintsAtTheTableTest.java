package klondike.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.deal.Deal;
import klondike.format.GameReader;
import klondike.format.Replay;
import klondike.format.played.PartialDeal;
import klondike.play.scene.Action;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.service.options.Options;
import klondike.testing.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HintsAtTheTableTest {
    private static Controller table(PartialDeal deal, List<Move> played) {
        return new Controller(
                deal,
                played,
                new Dealer(new Random(1), false),
                Options.NONE,
                (dealt, game) -> Optional.empty(),
                () -> 0);
    }

    @Property(tries = 12, seed = "17")
    void aHintNamesAndMarksOnlyCardsThatTheTableHasShown(
            @ForAll @IntRange(max = 1000) int seed, @ForAll boolean drawOne) {
        Game opening = Game.of(Fixtures.seed(seed, drawOne ? 1 : 3));
        Controller table = table(PartialDeal.whole(Deal.of(opening.position())), List.of());
        Set<Card> shown = new HashSet<>();
        for (int move = 0; move < 8; move++) {
            table.perform(Action.HINT);
            table.awaitSearch();
            Scene scene = table.scene();
            for (Place place : Place.values()) {
                shown.addAll(scene.cards(place).faceUp());
            }
            List<Card> used = new ArrayList<>(Card.pack());
            used.removeIf(card -> !scene.message().text().contains(card.toString()));
            scene.advised().forEach(spot -> spot.card().ifPresent(used::add));
            assertThat(scene.message().text()).startsWith("Hint: ");
            assertThat(shown).containsAll(used);
            table.perform(Action.FOLLOW);
        }
    }

    @Test
    void aHintMayBeDrawsAlone() {
        // No card can move in this opening.
        Replay opening = new GameReader().withUnknownCards().resume("2S 2H 2D 2C 4S 4H 4D");
        Controller table = table(opening.played().deal(), List.of());
        table.perform(Action.HINT);
        table.awaitSearch();
        assertThat(table.scene().message().text())
                .startsWith("Hint: turn the stock 8 times, to see more of the stock.");
    }
}
