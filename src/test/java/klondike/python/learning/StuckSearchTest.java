package klondike.python.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;
import klondike.deal.Numbering;
import klondike.engine.blind.CasualPlayer;
import klondike.format.GameReader;
import klondike.solver.Limits;
import org.junit.jupiter.api.Test;

/** Sets the search beside one that tries every legal move. For a longer attack, give {@code -Dstuck.deals=N}. */
class StuckSearchTest {
    private static final int DEALS = Integer.getInteger("stuck.deals", 18);
    private static final int MOST_POSITIONS = 1000;
    private static final List<Rules> RULES = List.of(
            Rules.DRAW_THREE,
            Rules.DRAW_THREE.withPasses(2),
            Rules.DRAW_THREE.withCardsBack(false),
            Rules.DRAW_ONE,
            Rules.DRAW_ONE.withPasses(1),
            Rules.DRAW_ONE.withDraw(5));

    private final StuckSearch search = new StuckSearch(Limits.DEFAULT);

    @Test
    void agreesWithThePlainRulesAroundTheEndOfLostGames() {
        Random random = new Random(1);
        List<Boolean> answers = new ArrayList<>();
        for (int seed = 0; seed < DEALS; seed++) {
            Position opening = Numbering.DEFAULT.deal(seed, RULES.get(seed % RULES.size()));
            List<Move> moves = new CasualPlayer(opening).game();
            Position position = Game.of(opening)
                    .play(moves.subList(0, Math.max(0, moves.size() - random.nextInt(12))))
                    .position();
            int mostHome = 0;
            for (int step = 0;
                    step < 40
                            && position.cardsHome() < 40
                            && !position.legalMoves().isEmpty();
                    step++) {
                mostHome = Math.max(mostHome, position.cardsHome());
                if (step % 8 == 0) {
                    Position asked = random.nextBoolean() ? position : withNextCardAsGoal(position, random);
                    Optional<Boolean> stuck = isStuck(asked, mostHome);
                    if (stuck.isPresent()) {
                        assertThat(search.isStuck(asked, mostHome))
                                .as("%s at %s, after %d home", asked, asked.rulesFromHere(), mostHome)
                                .isEqualTo(stuck.get());
                        answers.add(stuck.get());
                    }
                }
                position = position.play(position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size())));
            }
        }
        assertThat(Collections.frequency(answers, true)).isGreaterThan(DEALS / 2);
        assertThat(Collections.frequency(answers, false)).isGreaterThan(DEALS / 2);
    }

    @Test
    void aGoalThatNamesACardCanBeMetWithoutProgress() {
        Position position = new GameReader()
                .withRules(Rules.DRAW_ONE.withDraw(5))
                .deal(
                        "| 5C 4H 3S 2H AC | <KC> 7D | <4S> <AS> JC | <TC> <TH> <5D> <7S> 4C 3H | <6H> <TD> <5H> <8D> <9D> QC JD"
                                + " | <7H> <7C> <3D> <3C> <2S> <2D> JS"
                                + " | | 4D TS QD 6D 8H 8C KS QH 8S 9S KH QS 6C 2C 5S JH 9H KD 6S 9C | AH AD")
                .position();
        assertThat(search.isStuck(position, 5)).isTrue();
        assertThat(search.isStuck(position.withRules(position.rules().withGoal(Goal.parse("2H"))), 5))
                .isFalse();
    }

    private static Position withNextCardAsGoal(Position position, Random random) {
        Suit suit = Suit.values()[random.nextInt(Suit.values().length)];
        int rank = position.foundationHeight(suit) + 1;
        return rank > Card.KING
                ? position
                : position.withRules(position.rules().withGoal(Goal.parse(new Card(rank, suit).toString())));
    }

    /** There is no answer if too many positions can be reached. */
    private static Optional<Boolean> isStuck(Position start, int mostHome) {
        Set<Position> reached = new HashSet<>(Set.of(start));
        for (Deque<Position> open = new ArrayDeque<>(reached); !open.isEmpty(); ) {
            Position position = open.remove();
            if (position.cardsHome() > mostHome
                    || faceDown(position) < faceDown(start)
                    || Game.of(position).isWon()) {
                return Optional.of(false);
            }
            if (reached.size() > MOST_POSITIONS) {
                return Optional.empty();
            }
            position.legalMoves().stream()
                    .map(position::play)
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return Optional.of(true);
    }

    private static int faceDown(Position position) {
        return position.columns().stream()
                .mapToInt(column -> column.faceDown().size())
                .sum();
    }
}
