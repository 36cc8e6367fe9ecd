package klondike.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import klondike.Card;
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

class BlindPlayerTest {
    private final BlindPlayer player = new BlindPlayer().withEffort(16);

    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @Property(tries = 40, seed = "7")
    void exchangingFaceDownCardsNeverChangesTheHint(@ForAll("games") Game game, @ForAll long shuffle) {
        PlayerView view = PlayerView.of(game.position());
        List<Card> exchanged = new ArrayList<>(view.unseen());
        Collections.shuffle(exchanged, new Random(shuffle));
        PlayerView other = PlayerView.of(view.arrange(exchanged));

        assertEquals(view, other);
        Hint hint = player.hint(view);
        assertEquals(hint.toString(), player.hint(other).toString());
        assertEquals(
                game.moveCount() + hint.line().size(), game.play(hint.line()).moveCount());
    }

    @Property(tries = 20, seed = "11")
    void twoGamesThatLookAlikeArePlayedAlikeUntilTheyLookDifferent(@ForAll("games") Game game) {
        Position first = game.position();
        List<Card> exchanged = new ArrayList<>(PlayerView.of(first).unseen());
        Collections.reverse(exchanged);
        Position second = PlayerView.of(first).arrange(exchanged);
        Iterator<Move> others = player.play(second).moves().iterator();

        for (Move move : player.play(first).moves()) {
            if (!PlayerView.of(first).equals(PlayerView.of(second))) {
                return;
            }
            assertEquals(move, others.next());
            first = first.play(move);
            second = second.play(move);
        }
    }

    @Property(tries = 12, seed = "3")
    void followingHintsNeverLoops(@ForAll("games") Game game) {
        Set<Position> seen = new HashSet<>();
        Game followed = Game.of(game.position());
        for (List<Move> line;
                !(line = player.hint(PlayerView.of(followed.position())).line()).isEmpty(); ) {
            assertTrue(seen.add(followed.position()));
            followed = followed.play(line);
        }
        assertEquals(player.play(game.position()).moves(), followed.moves());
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
        List<Position> deals = IntStream.rangeClosed(1, 60)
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
    void effortHasBounds() {
        assertThrows(IllegalArgumentException.class, () -> player.withEffort(0));
    }
}
