package klondike.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import klondike.format.GameReader;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.Mutations;
import klondike.testing.PlainExpectimax;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The claims about unknown cards, against the plain rules and against the solver. */
class CertaintyTest {
    /** For a long run: {@code mvn test -Dtest=CertaintyTest -Dpositions=3000}. */
    private static final int POSITIONS = Integer.getInteger("positions", 150);

    private static final int PLAIN_STATES = 1000;
    private static final MemoryBudget MEMORY = new MemoryBudget(Long.MAX_VALUE);

    private final Solver solver = new Solver(Limits.DEFAULT.withMaxNodes(20_000));

    private static Optional<Certainty> settle(PlayerView view, long nodes) {
        Optional<Certainty> certainty = Certainty.of(Situation.of(view), new Budget(nodes, Long.MAX_VALUE), MEMORY);
        certainty.ifPresent(found -> found.replay(view));
        return certainty;
    }

    private static Position withAnyRules(Position position, Random random) {
        Rules rules = position.rules().withCardsBack(random.nextInt(3) > 0);
        return position.withRules(random.nextBoolean() ? rules : rules.withPasses(1 + random.nextInt(3)));
    }

    /** Hides so many cards, if there are enough: face-down ones, and every second time those of the talon too. */
    private static PlayerView hide(Position position, int count, Random random) {
        List<Card> covered = new ArrayList<>(PlayerView.of(position).unseen());
        if (random.nextBoolean() || covered.isEmpty()) {
            covered.addAll(position.stock());
            covered.addAll(position.waste());
            position.wasteTop().ifPresent(covered::remove);
        }
        Collections.shuffle(covered, random);
        return PlayerView.hidingOnly(position, covered.subList(0, Math.min(count, covered.size())));
    }

    private static boolean isGamble(Optional<Certainty> certainty) {
        return certainty
                .filter(found -> found.wins() > 0 && found.wins() < found.arrangements())
                .isPresent();
    }

    /** Nearly every small position is a sure win or a loss, so each is changed until it is neither, if that comes soon. */
    @Test
    void theCountIsThatOfAPlainExpectimax() {
        Random random = new Random(1);
        int gambles = 0;
        for (int i = 0; i < POSITIONS; i++) {
            Position position = withAnyRules(SmallPositions.generate(random, 10 + random.nextInt(7)), random);
            PlayerView view = hide(position, 2 + random.nextInt(3), random);
            for (int step = 0;
                    step < 40 && (view.unseen().isEmpty() || i % 4 > 0 && !isGamble(settle(view, 2000)));
                    step++) {
                position = Mutations.of(position, random);
                view = hide(position, 2 + random.nextInt(3), random);
            }
            OptionalInt plain = view.unseen().isEmpty() ? OptionalInt.empty() : PlainExpectimax.wins(view, 1500);
            if (plain.isPresent()) {
                Optional<Certainty> certainty = settle(view, 1_000_000);
                assertThat(certainty.orElseThrow().wins())
                        .as("%s at %s", view, position.rulesFromHere())
                        .isEqualTo(plain.getAsInt());
                gambles += isGamble(certainty) ? 1 : 0;
            }
        }
        assertThat(gambles).isGreaterThan(POSITIONS / 20);
    }

    /** A sure win has the best score too, so this stays on views that are none, and changes them a little. */
    @Test
    void theBestScoreIsThatOfAPlainExpectimaxAndItsLinesReachIt() {
        Random random = new Random(4);
        int checked = 0;
        Position position = SmallPositions.generate(random, 14);
        for (int i = 0; i < 6 * POSITIONS; i++) {
            Position changed = i % 50 == 0
                    ? withAnyRules(SmallPositions.generate(random, 12 + random.nextInt(7)), random)
                    : Mutations.of(position, random);
            PlayerView view = hide(changed, 2 + random.nextInt(2), random);
            boolean isOpen = !view.unseen().isEmpty()
                    && settle(view, 200)
                            .filter(found -> found.wins() < found.arrangements())
                            .isPresent();
            position = isOpen || i % 50 == 0 ? changed : position;
            OptionalInt plain = isOpen ? PlainExpectimax.cardsHome(view, PLAIN_STATES) : OptionalInt.empty();
            if (plain.isPresent()) {
                checked++;
                List<Position> all = PlainExpectimax.arrangements(view);
                assertThat(bestScore(view).cardsHome())
                        .as("%s at %s", view, changed.rulesFromHere())
                        .isEqualTo((double) plain.getAsInt() / all.size());
                assertThat(all.stream()
                                .mapToInt(start -> homeByFollowing(start, view.unseen()))
                                .sum())
                        .as("following the lines from %s at %s", view, changed.rulesFromHere())
                        .isEqualTo(plain.getAsInt());
            }
        }
        assertThat(checked).isGreaterThan(POSITIONS / 4);
    }

    private static BestScore bestScore(PlayerView view) {
        return BestScore.of(Situation.of(view), new Budget(1_000_000, Long.MAX_VALUE), MEMORY)
                .orElseThrow();
    }

    private int homeByFollowing(Position position, List<Card> unseen) {
        if (unseen.isEmpty()) {
            return solver.solveBest(position).home();
        }
        PlayerView view = PlayerView.hidingOnly(position, unseen);
        List<Move> line = bestScore(view).line();
        if (line.isEmpty()) {
            return position.cardsHome();
        }
        Situation after = new Situation(position, CardBits.of(unseen), 0).after(line);
        return homeByFollowing(after.guess(), CardBits.toCards(after.unknown() & ~after.turning()));
    }

    @Test
    void aSearchStopsAtItsMemoryAndGivesItBack() {
        Situation situation = Situation.of(
                new GameReader()
                        .withRule("draw", "3")
                        .view(
                                "TD | JH | 8D | <??> <??> <??> 8H | KS | <??> <??> <??> KD | 7D | | 9D QH 6D QD KH TH 9H | QC 3D 6H JS"));
        MemoryBudget little = new MemoryBudget(1 << 16);
        assertThat(Certainty.of(situation, new Budget(100_000, Long.MAX_VALUE), little))
                .isEmpty();
        assertThat(BestScore.of(situation, new Budget(100_000, Long.MAX_VALUE), little))
                .isEmpty();
        assertThat(little.tryTake(1 << 16)).isTrue();
    }

    @Test
    void noVerdictContradictsTheSolver() {
        Random random = new Random(2);
        Map<Verdict, Integer> claims = new EnumMap<>(Verdict.class);
        for (int i = 0; i < 15 * POSITIONS; i++) {
            Position position = withAnyRules(
                    i % 2 == 0
                            ? Fixtures.playedAtRandom(i, 1 + random.nextInt(4), random.nextInt(2) * random.nextInt(300))
                                    .position()
                            : SmallPositions.generate(random, 14 + random.nextInt(9)),
                    random);
            PlayerView view = hide(position, 1 + random.nextInt(i % 3 == 0 ? 45 : 4), random);
            double chance = view.unseen().isEmpty()
                    ? 0.5
                    : settle(view, 500)
                            .map(found -> (double) found.wins() / found.arrangements())
                            .orElse(0.5);
            if (chance == 0 || chance == 1) {
                Verdict claimed = chance == 1 ? Verdict.WINNABLE : Verdict.UNWINNABLE;
                claims.merge(claimed, 1, Integer::sum);
                List<Card> order = new ArrayList<>(view.unseen());
                Collections.shuffle(order, random);
                for (Position arranged : List.of(position, view.arrange(order))) {
                    assertThat(solver.solve(arranged).verdict())
                            .as("%s as %s at %s", view, arranged, position.rules())
                            .isIn(claimed, Verdict.UNKNOWN);
                }
            }
        }
        assertThat(claims.values()).hasSize(2).allMatch(count -> count > 2 * POSITIONS);
    }

    /** A false proof of loss is rare, so this stays on views that are called lost, and tries every arrangement of each. */
    @Test
    void noArrangementOfALostViewCanBeWon() {
        Random random = new Random(3);
        int lost = 0;
        Position position = SmallPositions.generate(random, 18);
        for (int i = 0; i < 30 * POSITIONS; i++) {
            Position changed = i % 60 == 0
                    ? withAnyRules(SmallPositions.generate(random, 18), random)
                    : Mutations.of(position, random);
            PlayerView view = hide(changed, 3, random);
            boolean isLost = !view.unseen().isEmpty()
                    && new Standstill(Situation.of(view), new Allowance(new Budget(500, Long.MAX_VALUE), MEMORY))
                            .isLost();
            position = isLost || i % 60 == 0 ? changed : position;
            if (isLost) {
                lost++;
                assertThat(PlainExpectimax.arrangements(view))
                        .as("%s at %s", view, changed.rulesFromHere())
                        .noneMatch(arranged -> solver.solve(arranged).verdict() == Verdict.WINNABLE);
            }
        }
        assertThat(lost).isGreaterThan(3 * POSITIONS);
    }

    /** The same for deadlocks alone, staying on those in which a stuck card's twin has taken its place. */
    @Test
    void noDeadlockOfTwinsCanBeWon() {
        Random random = new Random(5);
        int found = 0;
        Position position = SmallPositions.generate(random, 18);
        boolean stays = false;
        for (int i = 0; i < 200 * POSITIONS; i++) {
            Position changed = stays && i % 400 > 0
                    ? Mutations.of(position, random)
                    : withAnyRules(SmallPositions.generate(random, 16 + random.nextInt(8)), random);
            PlayerView view = hide(changed, 1, random);
            long stuck = view.unseen().isEmpty()
                    ? 0
                    : new Standstill(Situation.of(view), new Allowance(new Budget(1, Long.MAX_VALUE), MEMORY))
                            .deadlock();
            boolean isOfTwins = restsOnTwins(changed, stuck, view.unseen());
            stays = isOfTwins || stays && i % 400 > 0;
            if (isOfTwins) {
                position = changed;
                found++;
                assertThat(solver.solve(changed).verdict())
                        .as("%s at %s", view, changed.rulesFromHere())
                        .isNotEqualTo(Verdict.WINNABLE);
            }
        }
        assertThat(found).isGreaterThan(POSITIONS);
    }

    /** Whether the topmost stuck card of some column has a parent that is not stuck, home or unknown. */
    private static boolean restsOnTwins(Position position, long stuck, List<Card> unknown) {
        return position.columns().stream()
                .flatMap(column -> Stream.concat(column.faceDown().stream(), column.faceUp().stream())
                        .filter(card -> CardBits.has(stuck, CardBits.of(card)))
                        .reduce((lower, upper) -> upper)
                        .stream())
                .flatMap(top -> Card.pack().stream().filter(top::fitsOn))
                .anyMatch(parent -> !CardBits.has(stuck, CardBits.of(parent))
                        && parent.rank() < Card.KING
                        && parent.rank() > position.foundationHeight(parent.suit())
                        && !unknown.contains(parent));
    }

    @ParameterizedTest
    @CsvSource({
        "3, 10, 24, KH | KS | 7D | TD | <??> <??> 6D | 8D | <??> <??> KD | | 4D KC JD 8H QC 5D JH 9H QD 9D TH | TC 2D 7H JS",
        "3, 210, 720, TD | JH | 8D | <??> <??> <??> 8H | KS | <??> <??> <??> KD | 7D | | 9D QH 6D QD KH TH 9H | QC 3D 6H JS",
        "1, 72, 120, 5H | 8D | 6D | <??> <??> <??> TH | 9D | <??> <??> JD | 6H | | 9H KH KC JH QD QH 7H TD 4H | QC 5D 2H QS"
    })
    void knownCounts(String draw, long wins, long arrangements, String cards) {
        Certainty certainty = settle(new GameReader().withRule("draw", draw).view(cards), 100_000)
                .orElseThrow();
        assertThat(List.of(certainty.wins(), certainty.arrangements())).containsExactly(wins, arrangements);
    }
}
