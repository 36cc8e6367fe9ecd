package klondike.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Column;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlindPlayerTest {
    private final BlindPlayer player = new BlindPlayer().withEffort(16);

    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void exchangingFaceDownCardsChangesNoMoveUntilOneOfThemIsTurned(int draw) {
        int compared = 0;
        for (int seed = 1; seed <= 4; seed++) {
            Position deal = Fixtures.seed(seed, draw);
            List<Move> moves = player.play(deal).moves();
            // Exchanging every card shows a peek at any depth.
            // Exchanging only the deepest keeps the games alike longer.
            for (int depth : new int[] {6, 2, 1}) {
                Position other = withDeepestCardsExchanged(deal, depth);
                assertNotEquals(deal, other);
                assertEquals(PlayerView.of(deal), PlayerView.of(other));

                List<Move> otherMoves = player.play(other).moves();
                List<Move> expected = untilADifferentCardIsTurned(moves, deal, other);
                assertEquals(expected, untilADifferentCardIsTurned(otherMoves, deal, other), "seed " + seed);
                compared += expected.size();
            }
        }
        assertTrue(compared > 100, "only " + compared + " moves were compared");
    }

    /** Passes the deepest {@code depth} face-down cards of each column round among their places. */
    private static Position withDeepestCardsExchanged(Position position, int depth) {
        List<Card> deepest = new ArrayList<>();
        position.columns()
                .forEach(column -> column.faceDown().stream().limit(depth).forEach(deepest::add));
        return PlayerView.of(position)
                .arrange(position.columns().stream()
                        .flatMap(column -> column.faceDown().stream())
                        .map(card -> deepest.contains(card)
                                ? deepest.get((deepest.indexOf(card) + 1) % deepest.size())
                                : card)
                        .toList());
    }

    /** The moves up to and including the first after which the two positions show different cards. */
    private static List<Move> untilADifferentCardIsTurned(List<Move> moves, Position first, Position second) {
        int played = 0;
        for (; played < moves.size() && faceUp(first).equals(faceUp(second)); played++) {
            first = first.play(moves.get(played));
            second = second.play(moves.get(played));
        }
        return moves.subList(0, played);
    }

    private static List<List<Card>> faceUp(Position position) {
        return position.columns().stream().map(Column::faceUp).toList();
    }

    @Property(tries = 12, seed = "3")
    void followingHintsNeverLoops(@ForAll("games") Game game) {
        Set<Position> seen = new HashSet<>();
        Game followed = Game.of(game.position());
        Game played = player.play(game.position());
        for (Hint hint;
                !(hint = player.hint(PlayerView.of(followed.position()))).line().isEmpty(); ) {
            assertTrue(seen.add(followed.position()));
            followed = followed.play(hint.line());
            // Only a sure win's hint is shortened, and so leaves the player's own game.
            if (hint.chance() < 1) {
                assertEquals(played.moves().subList(0, followed.moveCount()), followed.moves());
            }
        }
        assertEquals(played.position(), followed.position());
    }

    @Property(tries = 60, seed = "5")
    void itGivesUpOnlyAGameThatIsLost(@ForAll("games") Game game) {
        Position end = player.play(game.position()).position();
        assertEquals(
                end.isWon() ? Verdict.WINNABLE : Verdict.UNWINNABLE,
                new Solver().solve(end).verdict());
    }

    @Test
    void itBeatsTheCasualPlayer() {
        List<Position> deals = IntStream.rangeClosed(1, 24)
                .mapToObj(seed -> Fixtures.seed(seed, 3))
                .toList();
        long wins = deals.stream()
                .filter(deal -> player.play(deal).position().isWon())
                .count();
        int casualWins = deals.stream()
                        .mapToInt(deal -> Difficulty.MAX - Difficulty.of(deal))
                        .sum()
                / Difficulty.MAX;
        assertTrue(wins > casualWins, wins + " against " + casualWins);
    }

    @Test
    void theChanceIsCertainOnlyWhenNothingIsHidden() {
        double chance = player.hint(PlayerView.of(Fixtures.seed(42, 3))).chance();
        assertTrue(0 < chance && chance < 1);
        Position open = Fixtures.position("KS | <JD> QH | KH | | | | | KD | QD | QS JH TD KC");
        assertEquals(1, player.hint(PlayerView.of(open)).chance());
    }

    @Test
    void aHintSaysWhetherItWasCutShort() {
        PlayerView view = PlayerView.of(Fixtures.seed(2, 3));
        assertFalse(player.hint(view).isCutShort());
        assertFalse(player.withTimeout(Duration.ofDays(1)).hint(view).isCutShort());

        Hint late = player.withTimeout(Duration.ofNanos(1)).hint(view);
        Thread.currentThread().interrupt();
        Hint interrupted = player.hint(view);
        assertTrue(Thread.interrupted());

        assertTrue(late.isCutShort() && interrupted.isCutShort());
        assertFalse(late.line().isEmpty() || interrupted.line().isEmpty());
    }

    @Test
    void effortHasBounds() {
        assertThrows(IllegalArgumentException.class, () -> player.withEffort(0));
    }
}
