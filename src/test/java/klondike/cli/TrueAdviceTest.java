package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.advice.BlindPlayer;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import klondike.format.GameReader;
import klondike.testing.PlainExpectimax;
import org.junit.jupiter.api.Test;

/** Advice aims for what the player is paid for, says nothing false, and says enough to be acted on. */
class TrueAdviceTest {
    private static final String GAMBLE =
            "JD | 6S | ?? KS | JS | <7S> TS | 9S | <QS> KC | ?? QD QC | ?? 8S KD | 4S KH TD 9C";

    private static Run hintAtVegas(String cards, String flag) {
        return Run.of("hint", cards, "--draw", 1, "--passes", 1, "--no-back", "--scoring", "vegas", flag);
    }

    private static int scoreByFollowingHints(Position position, List<Card> unseen) {
        List<Move> line =
                new BlindPlayer().hint(PlayerView.hidingOnly(position, unseen)).line();
        if (line.isEmpty()) {
            return Scoring.vegas(position.cardsHome());
        }
        Situation after = new Situation(position, CardBits.of(unseen), 0).after(line);
        return scoreByFollowingHints(after.guess(), CardBits.toCards(after.unknown() & ~after.turning()));
    }

    @Test
    void underVegasScoringExactPlayAimsForTheScore() {
        PlayerView view = new GameReader()
                .withRule("draw", "1")
                .withRule("passes", "1")
                .withRule("back", "no")
                .withRule("scoring", "vegas")
                .view(GAMBLE);
        List<Position> all = PlainExpectimax.arrangements(view);
        assertThat(all.stream()
                        .mapToInt(start -> scoreByFollowingHints(start, view.unseen()))
                        .average())
                .hasValue(175.5);
        assertThat(5.0 * PlainExpectimax.cardsHome(view, 100_000).orElseThrow() / all.size() - 52)
                .isEqualTo(175.5);
    }

    @Test
    void aHintForTheScoreDoesNotClaimTheChanceOfPlayingToWin() {
        assertThat(hintAtVegas(GAMBLE, "--all").out().replaceAll("\\s+", " "))
                .contains(
                        "The hint plays for the score.",
                        "out to win: exactly 1 in 3",
                        "best first: exactly 1 in 3 turn the stock once");
    }

    @Test
    void aStandstillDoesNotDenyThatAKnownCardCanBeTurned() {
        assertThat(hintAtVegas("KH | 9S | QH | <JD> KC | 7S | KD | KS | QD QS JS ?? ?? 8S | | 5S JH TD QC", "--json")
                        .out())
                .contains("No line of play turns an unseen card in a column, or lets one be played.");
    }

    @Test
    void aLossNamesThePassLimitIfTheDealIsWonWithoutIt() {
        assertThat(Run.of("solve", 108, "--passes", 3).out())
                .contains("without the pass limit, the game could be won", "TH in column 7");
        assertThat(Run.of("solve", 22, "--passes", 3).out()).doesNotContain("pass limit");
    }

    @Test
    void aReviewNamesTheCardThatShouldHaveMoved() {
        assertThat(Run.withInput("deal: 2\n8S 2>4\n9S 2>5\n", "replay", "-", "--review")
                        .out()
                        .replace('\n', ' '))
                .contains("Better: 8C from column 6 onto 9H.");
    }

    @Test
    void aReviewThatAdvisesOnlyADrawNamesTheCardThatShouldHaveWaited() {
        String log =
                "deal: JH | 8H | KH | <KD> 7H | <JD> 6H | 5H | <TH> QH | KC | <??> <??> 9H | KS 3H TD QC\nKC W>F\n";
        assertThat(Run.withInput(log, "replay", "-", "--review", "--draw", 1, "--passes", 1, "--no-back")
                        .out()
                        .replace('\n', ' '))
                .contains("Better: turn the stock, and leave KC where it is for now.");
    }

    @Test
    void aPeeksWordsIncludeItsMove() {
        assertThat(Run.of("hint", 42, "--peek", "--json").out())
                .containsPattern("\"words\":\"[^\"]* from [^\"]*\\. The game can still be won");
        assertThat(Run.of("hint", "KS | <??> QH | <??> KH | | | | | KD | | QS JH TD KC", "--peek", "--json")
                        .out())
                .containsPattern("\"words\":\"[^\"]* from [^\"]*\\. A sure win");
    }

    @Test
    void aHintKeepsToItsMemoryWhateverTheEffort() throws IOException, InterruptedException {
        String tenUnseen =
                "KH QS | <??> 8S 7D 6S 5H | <??> <??> TS 9H 8C 7H 6C 5D | <??> TD | <??> <??> <??> <??> TH 9C 8H 7C 6H 5S 4H 3S 2D | KD QC JH | <??> <??> <??> <??> 3D | 8D 4D KC KS 5C 2C 6D 3C 2S JS 7S QH 3H | | AH";
        Process hint = Run.process(List.of("-Xmx64m"), "hint", tenUnseen, "--effort", 1_000_000, "--memory", "128m")
                .start();
        assertThat(hint.getInputStream()).asString(UTF_8).contains("Chance of winning");
        assertThat(hint.waitFor()).isZero();
    }
}
