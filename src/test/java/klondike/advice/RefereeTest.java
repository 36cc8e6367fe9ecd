package klondike.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.PlayerView;
import klondike.Position;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private static final Position DEAL = Fixtures.seed(42, 3);
    private static final Player DRAWER = view -> List.of(view.stock().isEmpty() ? Move.RECYCLE : Move.DRAW);

    /** One pass through the stock of a fresh deal, which ends where it began. */
    private static final List<Move> PASS = Stream.concat(
                    Collections.nCopies(8, Move.DRAW).stream(), Stream.of(Move.RECYCLE))
            .toList();

    private static Ruling play(Player player) {
        return new Referee().play(player, DEAL);
    }

    private static List<Move> win() {
        return ((Result.Winnable) new Solver().solve(DEAL)).moves();
    }

    @Test
    void aPlayerWithAMemoryMayComeBackToAPositionAndStillWin() {
        List<List<Move>> lines = new ArrayList<>(Collections.nCopies(19, PASS));
        lines.add(win());
        Iterator<List<Move>> script = lines.iterator();
        Ruling ruling = play(view -> script.next());
        assertThat(ruling.ending()).isEqualTo(Ending.WON);
        assertThat(ruling.orElseThrow().position().isWon()).isTrue();
    }

    @Test
    void movesAfterTheWinAreNotPlayed() {
        assertThat(play(view -> Stream.concat(win().stream(), Stream.of(Move.DRAW))
                                .toList())
                        .ending())
                .isEqualTo(Ending.WON);
    }

    @Test
    void noMoveIsAResignationAndNoFault() {
        Ruling ruling = play(view -> List.of());
        assertThat(ruling.ending()).isEqualTo(Ending.RESIGNED);
        assertThat(ruling.fault()).isEmpty();
    }

    @Test
    void theTwentiethReturnIsALoop() {
        Ruling ruling = play(DRAWER);
        assertThat(ruling.ending()).isEqualTo(Ending.LOOP);
        assertThat(ruling.game().moveCount()).isEqualTo(20 * PASS.size());
    }

    @Test
    void aGameThatNeverRepeatsEndsAtTheMoveLimit() {
        // Each recycle spends a pass, so no position comes back.
        Ruling ruling = new Referee().play(DRAWER, DEAL.withRules(DEAL.rules().withPasses(1_000_000)));
        assertThat(ruling.ending()).isEqualTo(Ending.TOO_LONG);
        assertThat(ruling.game().moveCount()).isEqualTo(10_000);
    }

    @Test
    void theMoveLimitAlsoCutsOneLongLine() {
        Ruling ruling = play(view ->
                Collections.nCopies(2000, PASS).stream().flatMap(List::stream).toList());
        assertThat(ruling.ending()).isEqualTo(Ending.TOO_LONG);
        assertThat(ruling.game().moveCount()).isEqualTo(10_000);
    }

    @Test
    void anIllegalMoveIsNamedAndTheMovesBeforeItStand() {
        Ruling ruling =
                play(view -> List.of(Move.DRAW, new Move.Transfer(Card.parse("AD"), Pile.COLUMN_1, Pile.FOUNDATION)));
        assertThat(ruling).hasToString("illegal-move: played AD 1>F: AD is not face up in column 1");
        assertThat(ruling.game().moves()).containsExactly(Move.DRAW);
    }

    @Test
    void nullAndExceptionsLoseTheGame() {
        assertThat(play(view -> null)).hasToString("error: returned null");
        assertThat(play(view -> Arrays.asList(Move.DRAW, null))).hasToString("error: returned a null move");
        assertThat(play(RefereeTest::recurse)).hasToString("error: threw java.lang.StackOverflowError");
        RuntimeException bug = new ArithmeticException("oops");
        Ruling ruling = play(view -> {
            throw bug;
        });
        assertThat(ruling).hasToString("error: threw java.lang.ArithmeticException: oops");
        assertThatIllegalStateException().isThrownBy(ruling::orElseThrow).withCause(bug);
    }

    private static List<Move> recurse(PlayerView view) {
        return view.unseen().isEmpty() ? List.of() : recurse(view);
    }

    @Test
    void runningOutOfMemoryIsNotBlamedOnOneGame() {
        assertThatThrownBy(() -> play(view -> {
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void theStockIsHiddenOnRequest() {
        List<PlayerView> shown = new ArrayList<>();
        Player watcher = view -> {
            shown.add(view);
            return List.of();
        };
        play(watcher);
        new Referee().withUnseenStock().play(watcher, DEAL);
        assertThat(shown).containsExactly(PlayerView.of(DEAL), PlayerView.seenIn(Game.of(DEAL)));
    }
}
