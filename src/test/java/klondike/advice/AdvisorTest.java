package klondike.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class AdvisorTest {
    private final Solver solver = new Solver();
    private final Advisor advisor = new Advisor(solver);

    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @Property(tries = 25, seed = "2")
    void followingPeeksWinsEveryWinnableGame(@ForAll("games") Game game) {
        Set<Position> seen = new HashSet<>();
        Game followed = game;
        for (List<Move> line; !(line = advisor.peek(followed.position()).line()).isEmpty(); ) {
            assertTrue(seen.add(followed.position()));
            followed = followed.play(line);
        }
        assertEquals(isWinnable(game), followed.position().isWon());
    }

    @Property(tries = 40, seed = "4")
    void theLosingMoveIsTheFirstAfterWhichNoWinIsLeft(@ForAll("games") Game game) {
        Analysis analysis = advisor.analyse(game);

        assertEquals(isWinnable(game), analysis.firstLost().isEmpty());
        analysis.firstLost().ifPresent(lost -> assertFalse(isWinnable(after(game, lost))));
        int last = analysis.lastWinnable().orElse(-1);
        assertEquals(analysis.firstLost().orElse(game.moveCount() + 1), last + 1);
        if (last >= 0) {
            assertTrue(isWinnable(after(game, last).play(analysis.line())));
        }
    }

    @Test
    void aLimitBlamesNoMove() {
        Analysis analysis =
                new Advisor(new Solver(Limits.DEFAULT.withMaxNodes(1))).analyse(Fixtures.playedAtRandom(42, 3, 2));
        assertTrue(analysis.stop().isPresent());
        assertEquals(OptionalInt.empty(), analysis.firstLost());
    }

    private static Game after(Game game, int moves) {
        return game.restart().play(game.moves().subList(0, moves));
    }

    private boolean isWinnable(Game game) {
        return solver.solve(game.position()).verdict() == Verdict.WINNABLE;
    }

    @Test
    void aPeekDoesNotWander() {
        Position endgame = Fixtures.position(
                "KD QC JD TC 9D 8C 7H 6C 5H 4C | TS | KC QD JC TD 9S 8D | KH QS | | KS QH JS TH 9C 8H 7C 6H 5C 4H 3C | <AC> 9H | JH | 2C | 8S 3H 7D");
        assertTrue(advisor.peek(endgame).line().size() <= 3);
    }
}
