package klondike.engine.blind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import klondike.Rules;
import org.junit.jupiter.api.Test;

class CandidateRaceTest {
    private final Tactics tactics = Tactics.tuned(Rules.DRAW_THREE);

    private static Plan plan(long move, double rating) {
        Afterstate end = new Afterstate();
        end.move = move;
        return new Plan(null, end, rating);
    }

    /** The winner of a race in which the second plan always wins its playout, and the first never does. */
    private int winner(double firstRating, double secondRating) {
        CandidateRace race = new CandidateRace(
                List.of(plan(1, firstRating), plan(2, secondRating)), tactics.playoutSurprise(), tactics);
        while (race.needsSample(400)) {
            race.runSample(candidate -> candidate);
        }
        return race.leader();
    }

    @Test
    void theSamplesOverruleARatingThatIsClose() {
        assertThat(winner(0.6, 0.6 - tactics.mostBehind() / 2)).isEqualTo(1);
    }

    @Test
    void aPlanThatIsRatedFarBehindIsLeftOut() {
        assertThat(winner(0.6, 0.59 - tactics.mostBehind())).isZero();
        assertThat(winner(0.02, 0.019 * tactics.leastShare())).isZero();
    }
}
