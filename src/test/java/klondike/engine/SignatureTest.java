package klondike.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import klondike.Game;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.BlindPlayer;
import klondike.deal.Numbering;
import klondike.solver.Solver;
import klondike.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change that is meant to keep the search as it is must keep these totals. One that is not updates them. */
class SignatureTest {
    @ParameterizedTest
    @CsvSource({"1, 42428", "3, 192931"})
    void nodesForTheFirstThreeHundredSeeds(int draw, long nodes) {
        Solver solver = new Solver();
        assertThat(IntStream.rangeClosed(1, 300)
                        .mapToLong(
                                seed -> solver.solve(Fixtures.seed(seed, draw)).nodes())
                        .sum())
                .isEqualTo(nodes);
    }

    /**
     * The blind player is seeded by what it sees, so nearly any change to its choices changes these totals. So few games do not
     * measure its strength: before updating them, run the blind benchmark and compare with RESULTS.md.
     */
    @ParameterizedTest
    @CsvSource({
        "3, , STANDARD, 2 won / 126 home / 577 moves",
        "1, , STANDARD, 5 won / 267 home / 1276 moves",
        "3, 3, STANDARD, 0 won / 31 home / 227 moves",
        "1, 1, VEGAS, 0 won / 31 home / 274 moves"
    })
    void blindGamesOfTheFirstSixSeeds(int draw, Integer passes, Scoring scoring, String totals) {
        Rules unlimited = Fixtures.draw(draw).withScoring(scoring);
        Rules rules = passes == null ? unlimited : unlimited.withPasses(passes);
        BlindPlayer player = new BlindPlayer().withEffort(64);
        List<Game> games = IntStream.rangeClosed(1, 6)
                .mapToObj(seed -> player.play(Numbering.DEFAULT.deal(seed, rules)))
                .toList();
        long won = games.stream().filter(game -> game.position().isWon()).count();
        int home = games.stream().mapToInt(game -> game.position().cardsHome()).sum();
        int moves = games.stream().mapToInt(Game::moveCount).sum();
        assertThat(won + " won / " + home + " home / " + moves + " moves").isEqualTo(totals);
    }
}
