package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --goal} and {@code --max-moves}, through the commands and the files that they write. */
class ChallengesTest {
    @TempDir
    Path folder;

    private static String serve(String request) {
        return Run.withInput(request.replace('\'', '"') + "\n", "serve").out().replace('"', '\'');
    }

    @Test
    void aLogStatesItsChallenge() {
        String log = Run.of("solve", 3, "--goal", "aces", "--max-moves", 23, "--log", "-")
                .out();
        assertThat(log).contains("goal: aces\nmax-moves: 23\n", "result: won", "moves: 23");
        assertThat(Run.withInput(log, "replay", "-").out()).contains("valid, won");
        assertThat(Run.withInput(log.replace("max-moves: 23", "max-moves: 22"), "replay", "-")
                        .out())
                .contains("false claim");
        assertThat(Run.withInput(log, "check", "-", "--goal", "hearts").err()).contains("goal aces, but goal hearts");
        assertThat(Run.withInput(Run.of("solve", 3, "--goal", "2S,3D").out(), "replay", "-")
                        .out())
                .contains("valid, won");
    }

    @Test
    void aChallengeCanBeSetOnAGameUnderWay() {
        assertThat(Run.of("check", "deals/lost.log", "--goal", "aces", "--max-moves", 3)
                        .out())
                .startsWith("unwinnable");
        assertThat(Run.of("replay", "deals/won.log", "--goal", "aces").out()).contains("valid, won");
        String state = serve("{'command':'position','deal':3}").replaceFirst("(?s).*'state':('.*?').*", "$1");
        assertThat(serve("{'command':'check','goal':'aces','max-moves':22,'deal':" + state + "}"))
                .contains("'goal':'aces','max-moves':22,'verdict':'unwinnable'");
    }

    @Test
    void aStateKeepsTheGoalAndTheMovesLeft() {
        String reply = serve("{'command':'position','deal':3,'goal':'2S,3D','max-moves':9,'played':['draw','draw']}");
        String state = reply.replaceFirst("(?s).*'state':('.*?').*", "$1");
        assertThat(serve("{'command':'position','deal':" + state + "}"))
                .contains("'goal':'2S,3D','max-moves':9", "'movesLeft':7");
    }

    @Test
    void aStuckGameIsSeenWithoutItsFaceDownCards() {
        assertThat(Run.of(
                                "check",
                                "<??> KS | <??> KH | <??> KD | <??> KC | | | | | | JS JH JD JC",
                                "--goal",
                                "progress")
                        .status())
                .isZero();
        String stuck = "<??> QS | <??> QH | <??> QD | <??> QC | <??> <??> <??> <??> 2S | | | | | TH TD TC";
        assertThat(Run.of(
                                "check",
                                stuck.replace("<??> <??> <??> <??> 2S", "<??> ".repeat(13) + "5S"),
                                "--goal",
                                "progress",
                                "--no-back")
                        .out())
                .startsWith("unwinnable");
        assertThat(Run.of("check", "9D AS JC 6D JH AH JD", "--goal", "aces").err())
                .contains("needs every card");
    }

    @Test
    void followingPeeksMeetsTheGoalInTime() throws IOException {
        Path log = Files.writeString(folder.resolve("game.log"), "deal: 3\ngoal: aces\nmax-moves: 24\n");
        for (int i = 0; i < 24 && !Run.of("replay", log).out().contains("won"); i++) {
            String line = Run.of("hint", log, "--peek", "--json").out().replaceFirst("(?s).*?\\[\"(.*?)\"].*", "$1");
            Files.writeString(log, Files.readString(log) + line.replace("\",\"", "\n") + "\n");
        }
        assertThat(Run.of("replay", log).out()).contains("valid, won");
    }

    @Test
    void aResultFileStatesItsChallenge() throws IOException {
        Path results = folder.resolve("results.csv");
        Run.of("batch", "--seeds", "1..4", "--goal", "AS,2H", "--max-moves", 20, "--out", results);
        assertThat(Files.readString(results))
                .startsWith("deal,draw,goal,max-moves,verdict")
                .contains("1,3,\"AS,2H\",20,");
        assertThat(Run.of(
                                "batch",
                                "--seeds",
                                "1..5",
                                "--goal",
                                "AS,2H",
                                "--max-moves",
                                20,
                                "--out",
                                results,
                                "--resume")
                        .status())
                .isZero();
        assertThat(Run.of("batch", "--seeds", "1..6", "--goal", "aces", "--max-moves", 20, "--out", results, "--resume")
                        .status())
                .isEqualTo(2);
        assertThat(Run.of("rate", "--from", results).out()).startsWith("Draw 3, goal AS,2H, at most 20 moves, 5 deals");
        assertThat(Run.of("rate", "--from", "deals/sample-draw3.csv", "--goal", "aces")
                        .status())
                .isEqualTo(2);
        assertThat(Run.of("batch", "--deals", results, "--blind").status()).isEqualTo(2);
    }

    @Test
    void winnableDealsAreThoseThatMeetTheGoal() {
        assertThat(Run.of("deal", 3, "--winnable", 1, "--goal", "aces", "--max-moves", 23)
                        .out())
                .isEqualTo("3\n");
        assertThat(Run.of("deal", 3, "--winnable", 1, "--goal", "aces", "--max-moves", 22)
                        .out())
                .matches("([4-9]|\\d\\d+)\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hint 3",
                "solve 3 --best",
                "check 15 --proof -",
                "check 3 --difficulty",
                "rate --blind",
                "batch --seeds 1..2 --verify",
                "deal 1 --winnable 1 --difficulty 0..9",
                "replay deals/won.log --review",
                "replay deals/won.log --analyse"
            })
    void whatCannotHonourAGoalRefusesIt(String command) {
        Run run = Run.of((Object[]) (command + " --goal aces").split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("can honour goal aces");
    }
}
