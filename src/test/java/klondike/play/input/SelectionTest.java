package klondike.play.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import klondike.Move;
import klondike.format.GameReader;
import klondike.format.played.PartialDeal;
import klondike.play.Controller;
import klondike.play.Dealer;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import klondike.service.options.Options;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private List<Move> played = List.of();
    private final Controller controller = new Controller(
            PartialDeal.whole(
                    new GameReader().deal("KS QH JS | KC QD | <KD> QS | KH | | | | JD QC | JH | TS TH TD JC")),
            List.of(),
            new Dealer(new Random(1), false),
            Options.NONE,
            (deal, game) -> {
                played = game.moves();
                return Optional.empty();
            },
            () -> 0);
    private final Selection selection = controller.selection().orElseThrow();

    private String message() {
        return controller.scene().message().text();
    }

    private static Spot spot(Place place, String card) {
        return Spot.of(place, Fixtures.card(card));
    }

    @Test
    void partOfARunIsPickedAndDropped() {
        selection.pick(spot(Place.COLUMN_1, "QH"));
        assertEquals(
                List.of(spot(Place.COLUMN_1, "QH"), spot(Place.COLUMN_1, "JS")),
                controller.scene().held());
        selection.pick(spot(Place.COLUMN_1, "JS"));
        selection.drop(Place.COLUMN_2);
        assertEquals("[JS 1>2]", played.toString());
        assertEquals(List.of(), controller.scene().held());
    }

    @Test
    void aClickSendsHomeOrHoldsForASecondClick() {
        selection.click(spot(Place.COLUMN_3, "QS"));
        assertTrue(message().contains("cannot go home"));
        selection.click(spot(Place.COLUMN_4, "KH"));
        selection.click(spot(Place.COLUMN_1, "JS"));
        selection.click(Spot.of(Place.STOCK));
        assertEquals("[QS 3>4, JS 1>F, draw]", played.toString());
    }

    @Test
    void onlyTheTopOfTheFanPlays() {
        selection.click(spot(Place.WASTE, "JD"));
        selection.drop(Place.DIAMONDS);
        assertTrue(message().startsWith("Only the top waste card plays"), message());
    }

    @Test
    void aRightClickSendsHomeWhateverIsHeldAndPicksNothingUp() {
        selection.pick(spot(Place.COLUMN_4, "KH"));
        selection.sendHome(spot(Place.COLUMN_3, "QS"));
        assertTrue(message().contains("cannot go home"));
        assertEquals(List.of(), controller.scene().held());
        selection.sendHome(Spot.of(Place.STOCK));
        selection.sendHome(spot(Place.COLUMN_1, "JS"));
        assertEquals("[JS 1>F]", played.toString());
    }
}
