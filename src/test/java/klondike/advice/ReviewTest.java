package klondike.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private final BlindPlayer player = new BlindPlayer().withEffort(24);
    private final Solver solver = new Solver(Limits.DEFAULT.withMaxNodes(2000));

    /** The same moves, on a deal in which the cards that they never show have changed places. */
    private static Game withUnshownCardsShuffled(Game game) {
        List<Card> unshown = new ArrayList<>(PlayerView.seenIn(game).unseen());
        PlayerView start = PlayerView.hidingOnly(game.restart().position(), unshown);
        Collections.shuffle(unshown, new Random(1));
        return Game.of(start.arrange(unshown)).play(game.moves());
    }

    @ParameterizedTest
    @CsvSource({"1, 3", "2, 1", "3, 3", "4, 2"})
    void itOwesNothingToCardsThatWereNeverShownOrToLaterMoves(int seed, int draw) {
        Game game = Fixtures.playedAtRandom(seed, draw, 24);
        Review review = player.review(game);
        Game exchanged = withUnshownCardsShuffled(game);
        assertThat(exchanged.position()).isNotEqualTo(game.position());
        assertThat(player.review(exchanged)).usingRecursiveComparison().isEqualTo(review);
        assertThat(player.review(exchanged, PlayerView.seenIn(exchanged.restart()), soFar -> {}))
                .usingRecursiveComparison()
                .isEqualTo(review);

        Review cut = player.review(game.restart().play(game.moves().subList(0, 14)));
        assertThat(cut.chances()).isEqualTo(review.chances().subList(0, 15));
        assertThat(cut.mistakes())
                .usingRecursiveComparison()
                .isEqualTo(review.mistakes().stream()
                        .filter(mistake -> mistake.move() <= 14)
                        .toList());
        assertThat(review.chances().get(0) - review.givenAway() + review.luck())
                .isCloseTo(review.chances().get(24), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"5, 3", "6, 1"})
    void onEveryCoreItIsTheSameAndGrowsFromTheStart(int seed, int draw) {
        Game game = Fixtures.playedAtRandom(seed, draw, 40);
        List<Review> stages = new ArrayList<>();
        Review review = player.onEveryCore().review(game, PlayerView.seenIn(game.restart()), stages::add);

        assertThat(review).usingRecursiveComparison().isEqualTo(player.review(game));
        assertThat(stages).hasSize(review.turns().size() + 1).hasSizeGreaterThan(5);
        assertThat(stages)
                .map(stage -> stage.chances().size())
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(41);
        for (Review stage : stages) {
            assertThat(review.chances()).startsWith(stage.chances().toArray(Double[]::new));
        }
    }

    /** In seed 15, the jack of spades buries both its parents and its ten. This player has seen that, but not the stock. */
    @Test
    void aLostGameStaysLostWhateverIsTurned() {
        Position deal = Fixtures.seed(15, 3);
        Game game = Game.of(deal).play(Collections.nCopies(3, Move.DRAW));
        Review review = player.onEveryCore().review(game, PlayerView.hidingOnly(deal, deal.stock()), soFar -> {});

        assertThat(review.chances()).containsExactly(0.0, 0.0, 0.0, 0.0);
        assertThat(review.turns()).map(Review.Turn::move).containsExactly(1, 2, 3);
        assertThat(review.turns()).map(Review.Turn::luck).containsOnly(0.0);
    }

    @Test
    void anInterruptOfTheCallerStopsEveryCore() {
        Game game = Fixtures.playedAtRandom(5, 3, 40);
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> player.onEveryCore().review(game, PlayerView.seenIn(game.restart()), soFar -> {
                    if (soFar.turns().isEmpty()) {
                        caller.interrupt();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    /** Tries every other move along the end of some solutions, from where few cards are still unseen. */
    @ParameterizedTest
    @CsvSource({"1, 1", "3, 3"})
    void aMoveFromASureWinToACertainLossIsAlwaysNamed(int draw, int passes) {
        int blunders = 0;
        for (int seed = 1; blunders < 5 && seed <= 100; seed++) {
            Position deal =
                    Fixtures.seed(seed, draw).withRules(Fixtures.draw(draw).withPasses(passes));
            if (solver.solve(deal) instanceof Result.Winnable win) {
                Game game = Game.of(deal);
                for (Move move : win.moves()) {
                    blunders += checkBlunders(game.position());
                    game = game.play(move);
                }
            }
        }
        assertThat(blunders).isGreaterThanOrEqualTo(5);
    }

    /** Reviews each move that loses a sure win, and returns how many there are. */
    private int checkBlunders(Position position) {
        Game game = Game.of(position);
        if (PlayerView.seenIn(game).unseen().size() > 4 || verdict(game) != Verdict.WINNABLE) {
            return 0;
        }
        List<Game> blunders = game.position().legalMoves().stream()
                .map(game::play)
                .filter(next -> verdict(next) == Verdict.UNWINNABLE)
                .toList();
        for (Game next : blunders) {
            assertThat(player.review(next).mistakes())
                    .as("%s: %s", game.position(), next.moves())
                    .extracting(Review.Mistake::move)
                    .containsExactly(1);
        }
        return blunders.size();
    }

    private Verdict verdict(Game game) {
        return solver.odds(PlayerView.seenIn(game)).verdict();
    }

    @Test
    void followingTheHintsGivesNothingAway() {
        Game game = Game.of(Fixtures.seed(5, 1).withRules(Rules.DRAW_ONE.withPasses(1)));
        for (List<Move> line; !(line = player.choose(PlayerView.seenIn(game))).isEmpty(); ) {
            game = game.play(line);
        }
        Review review = player.review(game);
        assertThat(review.givenAway()).isZero();
        assertThat(review.turns()).hasSizeGreaterThan(10);
    }
}
