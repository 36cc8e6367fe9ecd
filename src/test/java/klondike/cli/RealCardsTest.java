package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.format.GameReader;
import klondike.format.Replay;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code play} with a deal of unknown cards, and the commands that read its log. */
class RealCardsTest {
    /** The face-up cards of seed 1. Its first draw turns TS 6C 3H, and 4C lies under AS. */
    private static final String FACE_UP = "9D AS JC 6D JH AH JD";

    @TempDir
    Path folder;

    private Path log() {
        return folder.resolve("game.log");
    }

    private Run play(String deal, String lines) {
        return Run.withInput(lines.replace(" / ", "\n") + "\n", "play", deal, "--log", log());
    }

    private Replay logged() throws IOException {
        return new GameReader().withUnknownCards().resume(Files.readString(log()));
    }

    @ParameterizedTest
    @CsvSource({"1, 3, 12", "2, 1, 30", "3, 3, 60", "4, 5, 120"})
    void theLogHoldsJustWhatWasSeen(int seed, int draw, int moves) throws IOException {
        Game real = Fixtures.playedAtRandom(seed, draw, moves);
        Game game = real.restart();
        String faceUp = game.position().columns().stream()
                .map(column -> column.top().orElseThrow().toString())
                .collect(Collectors.joining(" "));
        StringBuilder input = new StringBuilder();
        for (Move move : real.moves()) {
            Set<Card> turned = new HashSet<>(PlayerView.seenIn(game).unseen());
            game = game.play(move);
            PlayerView.seenIn(game).unseen().forEach(turned::remove);
            input.append(move).append('\n');
            Fixtures.allCards(game.position()).stream()
                    .filter(turned::contains)
                    .forEach(card -> input.append(card).append('\n'));
        }
        Run run = Run.withInput(input.toString(), "play", faceUp, "--draw", draw, "--log", log());
        assertThat(run.err()).isEmpty();
        assertThat(logged().game().moves()).isEqualTo(real.moves());
        assertThat(logged().seen()).isEqualTo(PlayerView.seenIn(real));
        assertThat(folder.toFile().list()).containsExactly("game.log");
        assertThat(Run.of("replay", log()).out()).contains("valid, unfinished, score " + real.score());
    }

    @Test
    void aWrongAnswerIsRefusedAndAskedAgain() throws IOException {
        Run run = play(FACE_UP, "draw / TS 6X / TS TS / TS 9D / TS 6C 3H 4H / hint / 10♠, 6c, 3h");
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 2: '6X' is not a card"),
                        line -> assertThat(line).contains("TS is named twice"),
                        line -> assertThat(line).contains("9D has been seen already"),
                        line -> assertThat(line).contains("Expected 3 cards, not 4"),
                        line -> assertThat(line).contains("Name what was turned first"));
        assertThat(run.out().lines().filter(line -> line.startsWith("draw turns ?? ?? ??")))
                .hasSize(6);
        assertThat(logged().game().position().waste()).isEqualTo(Fixtures.cards("TS 6C 3H"));
    }

    @Test
    void aGameIsCarriedOnFromTheMiddleOfAnAnswer() throws IOException {
        assertThat(play(FACE_UP, "AS>F / 4C / draw / TS").err()).contains("the last move is not in the log");
        assertThat(play(log().toString(), "draw / 6C 3H").out()).contains("draw turns TS ?? ??");
        assertThat(logged().game().moves()).hasToString("[AS 2>F, draw]");
        assertThat(folder.toFile().list()).containsExactly("game.log");
    }

    @Test
    void withoutALogFileTheLogIsPrinted() {
        String out = Run.withInput("AS>F\n4C\n", "play", FACE_UP).out();
        assertThat(out)
                .contains("deal: 9D | 4C AS | ?? ?? JC |")
                .endsWith("AS 2>F\nresult: unfinished\nscore: 15\nmoves: 1\n");
    }

    @Test
    void aFailureDoesNotLoseTheTypedCards() {
        InputStream broken = new InputStream() {
            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                return read();
            }

            @Override
            public int read() throws IOException {
                throw new IOException("the terminal has gone");
            }
        };
        InputStream input = new SequenceInputStream(new ByteArrayInputStream("AS>F\n4C\n".getBytes(UTF_8)), broken);
        Run run = Run.run(input, new ByteArrayOutputStream(), "play", FACE_UP);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("the terminal has gone");
        assertThat(run.out()).contains("deal: 9D | 4C AS | ?? ?? JC |").endsWith("moves: 1\n");
    }

    @Test
    void aCardThatWasTurnedCannotStayUnknown() {
        assertThat(play(FACE_UP, "draw / ?? ?? 3H").err()).contains("Name every card that was turned");
    }

    @Test
    void anUndoKeepsTheCardsAndCancelsAQuestion() throws IOException {
        Run run = play(FACE_UP, "AS>F / 4C / undo / AH>F / undo / redo");
        assertThat(run.err()).isEmpty();
        assertThat(logged().game().moves()).hasToString("[AS 2>F]");
        assertThat(logged().unknown()).hasSize(44);
    }

    @Test
    void aMistypedCardIsFixedInTheDealAndTheMoves() throws IOException {
        Run run = play(FACE_UP.replace("AS", "AC"), "AC>F / 4C / draw / 6C TS / fix AC AS / 3H / fix 6c ts");
        assertThat(run.err()).isEmpty();
        Game real = new GameReader().replay("deal: 1\nAS>F\ndraw").game();
        assertThat(logged().game().moves()).isEqualTo(real.moves());
        assertThat(logged().seen()).isEqualTo(PlayerView.seenIn(real));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            fix AS 2S ; Then move 1, 2S 2>F, would be illegal
            fix 2S AS ; 2S has not been seen
            fix AS    ; as in fix 7H 7D

            new       ; With real cards
            switch    ; With real cards
            """)
    void whatCannotBeDoneSaysWhy(String line, String why) throws IOException {
        assertThat(play(FACE_UP, "AS>F / 4C / " + line).err()).contains(why);
        assertThat(logged().game().moves()).hasToString("[AS 2>F]");
    }

    @ParameterizedTest
    @CsvSource({"solve", "play --winnable", "deal"})
    void noCommandAnswersFromMadeUpCards(String command) {
        play(FACE_UP, "AS>F / 4C");
        Run run = Run.of((Object[]) (command + " " + log()).split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("unknown");
        assertThat(run.out()).doesNotContain("won", "winnable", "lost");
    }

    @Test
    void peekAndBackSayThatTheUnknownCardsMatter() {
        assertThat(play(FACE_UP, "AS>F / 4C / peek / back").out())
                .contains("It depends on the 44 unseen cards.", "the unknown cards may matter");
        assertThat(Run.of("replay", log(), "--analyse").out()).contains("The 44 unknown cards may matter.");
    }

    @Test
    void noOutputNamesAnUnknownCard() throws IOException {
        Run game = play(FACE_UP, "AS>F / 4C / draw / TS 6C 3H / board");
        List<String> unknown = logged().unknown().stream().map(Card::toString).toList();
        List<Run> runs = List.of(
                Run.of("replay", log(), "--boards"),
                Run.of("replay", log(), "--json"),
                Run.of("replay", log(), "--log", "-"),
                Run.withInput(Files.readString(log()) + "9D>2\n", "replay", "-"),
                Run.of("hint", log(), "--effort", 4));
        for (Run run : runs) {
            assertThat(run.out().split("\\W+")).hasSizeGreaterThan(5).doesNotContainAnyElementsOf(unknown);
        }
        assertThat(game.out()).contains("Waste, top card last: TS, 6C, 3H");
    }

    @Test
    void anUnknownCardOfTheWasteIsNotShownUntilItIsUncoveredAndNamed() {
        Run run = play("KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC", "KD>3 / KH / board");
        assertThat(run.out())
                .containsSubsequence(
                        "Waste, top card last: KD\n", "KD W>3 uncovers a card. Which?", "Waste, top card last: KH\n");
    }

    @Test
    void aHintOnTheLogIsThatOfTheRealGame() {
        play(FACE_UP, "AS>F / 4C / draw / TS 6C 3H");
        assertThat(Run.of("hint", log(), "--effort", 4))
                .isEqualTo(Run.withInput("deal: 1\nAS>F\ndraw\n", "hint", "-", "--unseen-stock", "--effort", 4));
    }
}
