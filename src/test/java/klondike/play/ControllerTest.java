package klondike.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import klondike.Move;
import klondike.deal.Deal;
import klondike.format.GameReader;
import klondike.format.MoveLog;
import klondike.format.played.PartialDeal;
import klondike.play.input.Keyboard;
import klondike.play.input.Pointer;
import klondike.play.input.Selection;
import klondike.play.scene.Action;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import klondike.service.options.Options;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControllerTest {
    private static final String RUNS = "KS QH JS | KC QD | <KD> QS | KH | | | | JD QC | JH | TS TH TD JC";

    private final AtomicLong clock = new AtomicLong();
    private final List<String> logs = new ArrayList<>();
    private Controller controller;

    private Selection start(Deal deal, boolean winnable) {
        Journal journal = (dealt, game) -> {
            logs.add(MoveLog.write(dealt.filled(), game.moves()));
            return Optional.empty();
        };
        controller = new Controller(
                PartialDeal.whole(deal),
                List.of(),
                new Dealer(new Random(1), winnable),
                Options.NONE,
                journal,
                clock::get);
        return controller.selection().orElseThrow();
    }

    private Selection start(String deal) {
        return start(new GameReader().deal(deal), false);
    }

    private void keys(String keys) {
        for (String key : keys.split(" ", -1)) {
            Keyboard.press(key, controller);
            controller.awaitSearch();
        }
    }

    private String moves() {
        return new GameReader().replay(logs.get(logs.size() - 1)).game().moves().toString();
    }

    private String message() {
        return controller.scene().message().text();
    }

    private static Spot spot(Place place, String card) {
        return Spot.of(place, Fixtures.card(card));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        3 5     ; Column 5 is empty, and only a king
        3 1     ; QS does not fit on JS
        3 3     ; its foundation needs JS next
        1 w     ; Nothing plays onto the waste
        5       ; no card to pick up
        u       ; no move to undo
        r       ; no move to redo
        a       ; Auto-finish needs
        enter   ; Ask for a hint first
        """)
    void aRefusalSaysWhyAndChangesNothing(String keys, String why) {
        start(RUNS);
        keys(keys);
        assertTrue(controller.scene().message().warning() && message().contains(why), message());
        assertEquals("[]", moves());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        1 2                 ; [JS 1>2]
        1 5                 ; [KS 1>5]
        1 1 3 f             ; [JS 1>F, QS 3>F]
        W 4                 ; [QC W>4]
        f f f f 2           ; [JC F>2]
        1 escape 3 4        ; [QS 3>4]
        space space         ; [draw, recycle]
        1 1 3 3 u u r       ; [JS 1>F]
        1 1 u space r       ; [draw]
        1 1 3 3 s           ; []
        1 1 3 3 s r r       ; [JS 1>F, QS 3>F]
        """)
    void keysPlayMoves(String keys, String moves) {
        start(RUNS);
        keys(keys);
        assertEquals(moves, moves());
    }

    @Test
    void aDoubleClickSendsOneCardHomeAndADragMoves() {
        Pointer mouse = new Pointer(start(RUNS), clock::get);
        for (String card : List.of("QC", "JD")) {
            mouse.press(Optional.of(spot(Place.WASTE, card)));
            mouse.release(Optional.of(Place.WASTE));
        }
        mouse.press(Optional.of(spot(Place.COLUMN_3, "QS")));
        mouse.drag();
        mouse.release(Optional.empty());
        mouse.press(Optional.of(spot(Place.COLUMN_1, "JS")));
        mouse.release(Optional.of(Place.COLUMN_2));
        assertEquals("[QC W>F, JS 1>2]", moves());
    }

    @Test
    void followingHintsAndAutoFinishWinWithTheLoggedScore() {
        start(RUNS);
        for (int hints = 0; hints < 50 && !controller.scene().useful().contains(Action.FINISH); hints++) {
            keys("h");
            assertFalse(controller.scene().advised().isEmpty());
            keys("enter");
        }
        keys("a");
        assertTrue(controller.scene().standing().won() && message().startsWith("You won"));
        assertEquals(
                controller.scene().standing().score(),
                new GameReader().replay(logs.get(logs.size() - 1)).game().score());
    }

    @Test
    void aPeekSaysThatItPeeksAndMarksTheStuckCardsThatShow() {
        start("1");
        keys("p");
        assertEquals(
                "The game can no longer be won, even peeking at every card. 6D, JH and JD can never move.", message());
        assertEquals(
                "[6D, JD, JH]",
                controller.scene().advised().stream()
                        .map(spot -> spot.card().orElseThrow().toString())
                        .sorted()
                        .toList()
                        .toString());
        controller.perform(Action.DRAW);
        assertEquals(0, controller.scene().advised().size());
    }

    @Test
    void aPeekNamesNoFaceDownCard() {
        start("15");
        keys("p");
        assertEquals(
                "The game can no longer be won, even peeking at every card. A face-down card in column 6 can never move.",
                message());
    }

    @Test
    void aMoveEndsASearchAboutThePositionBefore() {
        start("42");
        controller.perform(Action.HINT);
        keys("space");
        assertTrue(message().startsWith("draw"), message());
        assertEquals(Set.of(), controller.scene().advised());
    }

    @Test
    void leavingAGameThatHasMovesIsConfirmed() {
        start("42");
        keys("t");
        assertEquals("Deal 42, draw 1", controller.scene().title());
        keys("space n space n");
        assertEquals("[draw, draw]", moves());
        keys("n");
        assertEquals("[]", moves());
        assertTrue(controller.scene().title().matches("Deal \\d{3,}, draw 1"));
    }

    @Test
    void winnableDealsAreAllThatIsDealt() {
        start(new GameReader().deal("42"), true);
        for (int deal = 0; deal < 20; deal++) {
            keys("n p");
            assertTrue(message().startsWith("The game can still be won"));
        }
    }

    @Test
    void theTimerRunsFromTheFirstMoveToTheWin() {
        start("KS | KH | | | | | | | | QS QH KD KC");
        for (String keys : List.of("1 1", "2 2", "q")) {
            clock.addAndGet(TimeUnit.SECONDS.toNanos(7));
            keys(keys);
        }
        assertEquals(OptionalLong.of(7), controller.scene().standing().seconds());
        assertTrue(controller.isClosed());
    }

    @Test
    void aPlaybackStepsBothWaysAndRunsByTheClock() {
        Playback playback = new Playback(
                PartialDeal.whole(new GameReader().deal("42")), List.of(Move.DRAW, Move.DRAW, Move.DRAW), clock::get);
        List<Integer> counts = new ArrayList<>();
        for (String key : List.of("left", "right", "e", "right", "left", "s", "p", "x", "p")) {
            Keyboard.press(key, playback);
            clock.addAndGet(TimeUnit.SECONDS.toNanos(1));
            playback.tick();
            counts.add(playback.scene().standing().moves());
        }
        assertEquals(List.of(0, 1, 3, 3, 2, 0, 1, 2, 2), counts);
    }

    @Test
    void aCardThatMovesWhileTheMouseIsDownIsNotPickedUp() {
        Pointer mouse = new Pointer(start(RUNS), clock::get);
        for (Place end : List.of(Place.COLUMN_1, Place.COLUMN_2)) {
            mouse.press(Optional.of(spot(Place.COLUMN_1, "JS")));
            keys("1 1");
            mouse.release(Optional.of(end));
            assertEquals("[JS 1>F]", moves());
            keys("u");
        }
    }
}
