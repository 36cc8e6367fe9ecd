package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a text says that the player has seen. */
class UnseenCardsTest {
    private static final GameReader READER =
            new GameReader().withUnknownCards().withAnyDraw().withOrder(PackOrder.COLUMNS_LAST);
    private static final String MID_GAME = "KS | <JD> QH | | | | | | KH KD | QD | QS JH TD KC";
    private static final String FACE_UP = "9D AS JC 6D JH AH JD";

    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @Property(tries = 200, seed = "17")
    void aViewReadsBackFromItsLine(@ForAll("games") Game game) {
        Position position = game.position();
        List<PlayerView> views = List.of(
                PlayerView.seenIn(game),
                PlayerView.of(position),
                PlayerView.hiding(
                        position, position.waste().subList(0, position.waste().size() / 2)));
        GameReader reader = READER.withRules(position.rules());
        for (PlayerView view : views) {
            assertThat(reader.view(view.toString())).isEqualTo(view);
            assertThat(reader.resume(view.toString()).seen()).isEqualTo(view);
        }
    }

    static Stream<String> midGameInEachFormat() {
        return Stream.of(
                "KS | ? QH | | | | | | <??> KD | ?? | QS JH TD KC",
                "Stock: ??\nWaste: ? KD\nFoundations: QS JH TD KC\nKS ?? . . . . .\n. QH . . . . .",
                "Foundations: H-J C-K D-T S-Q\nTalon: KD <??> ==> ?? <==\n: KS\n: <??> QH\n:\n:\n:\n:\n:",
                """
                0: KD ??
                1: KS
                2: QH -??
                3:
                4:
                5:
                6:
                7:
                8: ??
                9: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC
                10: TD 9D 8D 7D 6D 5D 4D 3D 2D AD
                11: QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS
                12: JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH""",
                DealFormat.JSON.write(Fixtures.position(MID_GAME)).replaceAll("jd|KH|QD", "??"));
    }

    @ParameterizedTest
    @MethodSource("midGameInEachFormat")
    void eachFormatTakesUnseenCardsInAColumnTheStockAndTheWaste(String text) {
        assertThat(READER.view(text))
                .isEqualTo(PlayerView.hiding(Fixtures.position(MID_GAME), Fixtures.cards("KH QD")));
        assertThatThrownBy(() -> READER.deal(text)).hasMessageContaining("needs them all");
        assertThatThrownBy(() -> new GameReader().resume(text)).hasMessageContaining("needs them all");
    }

    @Test
    void anOpeningMayBeItsFaceUpCardsAlone() {
        String line = Fixtures.SEED_1.replaceAll("\\b(?!" + FACE_UP.replace(' ', '|') + ")\\w\\w\\b", "??");
        for (String text : List.of(FACE_UP, line, line.replace(" |", ""))) {
            assertThat(READER.view(text)).isEqualTo(PlayerView.seenIn(Game.of(Fixtures.seed(1, 3))));
        }
    }

    @Test
    void whatWasSeenDependsOnTheKindOfText() {
        Game opening = Game.of(Fixtures.seed(1, 3));
        assertThat(READER.resume("1").seen()).isEqualTo(PlayerView.seenIn(opening));
        assertThat(READER.resume(Fixtures.SEED_1).seen()).isEqualTo(PlayerView.seenIn(opening));
        assertThat(READER.resume("deal: 1\ndraw").seen()).isEqualTo(PlayerView.seenIn(opening.play(Move.DRAW)));
        String allFaceUp = "KS | QH | JD | | | | | KH KD | QD | QS JH TD KC";
        assertThat(READER.resume(allFaceUp).seen().unseen()).isEmpty();
        assertThat(READER.resume("deal: " + allFaceUp).seen().unseen()).isEqualTo(Fixtures.cards("QD"));
    }

    @Test
    void aPositionThatNamesAFaceDownCardDoesNotShowThatItsStockWasSeen() {
        assertThat(READER.resume(MID_GAME).seen().unseen()).isEqualTo(Fixtures.cards("JD QD"));
        assertThat(READER.withRule("passes", "1").view(MID_GAME).unseen()).isEqualTo(Fixtures.cards("JD QD"));
        assertThat(READER.view(MID_GAME).unseen()).isEqualTo(Fixtures.cards("JD"));
    }

    @Test
    void theStockOfAWholeDealIsKnownOnlyWithUnlimitedPasses() {
        assertThat(READER.view("1").unseen()).hasSize(21);
        assertThat(READER.withRule("passes", "3").view("1").unseen()).hasSize(45);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            KS | ?? QH | | | | | | KD ?? | ?? | QS JH TD KC ; the playable card of the waste is face up
            KS | QH ?? | | | | | | ?? KD | ?? | QS JH TD KC ; the last card of a column is face up
            KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD ?? ; ?? stands only for a card that is face down or covered
            KS | ?? QH | | | | | | KD | ?? | QS JH TD KC    ; the count of <??> is 2, but that of the cards not named is 3
            KS | 1 QH | | | | | | ?? KD | ?? | QS JH TD KC  ; '1' is not a card
            KS | <1> QH | | | | | ?? KD | ?? | QS JH TD KC  ; found 9 fields
            9D AS JC 6D JH AH 9D                            ; 9D is in two places
            9D AS JC 6D JH AH                               ; is its 7 face-up cards
            9X AS JC 6D JH AH JD                            ; '9X' is not a card
            9D 1S JC 6D JH AH JD                            ; '1S' is not a card
            """)
    void anImpossibleViewNamesItsFault(String text, String message) {
        assertThatThrownBy(() -> READER.view(text)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            KS | <1> QH | | | | | | <1> KD | <1> | QS JH TD KC   ; KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC
            KS | <1>QH | | | | | | ?? KD | QS JH TD KC           ; KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC
            9D | <1> AS | <2> JC | <3> 6D | <4> JH | <5> AH | <6> JD ; 9D AS JC 6D JH AH JD
            """)
    void aCountStandsForUnseenCardsAndAnUnseenStockMayBeLeftOut(String typed, String inFull) {
        assertThat(READER.view(typed)).isEqualTo(READER.view(inFull));
    }

    @ParameterizedTest
    @CsvSource({"draw", "QH 2>1", "KD W>3", "DR1"})
    void aMoveThatTurnsAnUnknownCardIsAnErrorWithItsLine(String move) {
        String log = "deal: KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC\ndraw: 1\n" + move;
        assertThatThrownBy(() -> READER.replay(log))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("line 3: " + move + " turns a card that the deal gives as ??");
    }
}
