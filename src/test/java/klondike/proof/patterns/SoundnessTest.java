package klondike.proof.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.PlainSolver;
import klondike.testing.SmallPositions;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** The checker against the plain rules, with no help from the engine. */
class SoundnessTest {
    @Provide
    Arbitrary<Random> randoms() {
        return Arbitraries.randomValue(source -> new Random(source.nextLong()));
    }

    private static Position withAnyRules(Position position, Random random) {
        Rules rules = position.rules().withCardsBack(random.nextInt(3) > 0);
        return position.withRules(random.nextBoolean() ? rules : rules.withPasses(1 + random.nextInt(3)));
    }

    @Property(seed = "1", tries = 500, shrinking = ShrinkingMode.OFF)
    void everyLegalMoveLandsInASuccessorOfAnyPatternThatIncludesThePosition(@ForAll("randoms") Random random) {
        Position position = withAnyRules(
                random.nextBoolean()
                        ? Fixtures.seed(random.nextInt(1_000_000), 1 + random.nextInt(4))
                        : SmallPositions.generate(random, 22),
                random);
        PatternGame game = new PatternGame(position);
        long unmoved = CardSets.PACK;
        int checked = 0;
        for (int step = 0; step < 60 && !position.legalMoves().isEmpty(); step++) {
            Pattern outer = loosened(game, patternOf(game, position, unmoved), random);
            List<Pattern> successors = new ArrayList<>(List.of(outer));
            Successors.list(game, outer, (card, goesHome, successor) -> successors.add(successor));
            for (Move move : hasSafeCard(game, outer) ? List.<Move>of() : position.legalMoves()) {
                Pattern after = patternOf(game, position.play(move), unmoved & ~cardOf(move));
                if (!bringsBackSafeCard(move, outer)) {
                    assertThat(successors)
                            .as("%s from %s at %s, in %s", move, position, position.rules(), outer)
                            .anyMatch(successor -> game.includes(successor, after));
                    checked++;
                }
            }
            Move move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            position = position.play(move);
            unmoved &= ~cardOf(move);
        }
        Statistics.collect(checked > 10);
        Statistics.coverage(cover -> cover.check(true).percentage(share -> share > 50));
    }

    /** The forger follows the checker's own moves, and loosens the same cards again whenever the checker lets it. */
    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    void noForgedProofIsAcceptedForAPositionThatCanBeWon(@ForAll("randoms") Random random) {
        Position position = withAnyRules(SmallPositions.generate(random, 12 + random.nextInt(9)), random);
        PatternGame game = new PatternGame(position);
        List<Pattern> patterns = new ArrayList<>(List.of(loosened(game, game.start(), random)));
        long loose = patterns.get(0).loose();
        Map<Pattern, Integer> indexes = new HashMap<>(Map.of(patterns.get(0), 0));
        List<int[]> links = new ArrayList<>();
        while (links.size() < patterns.size() && patterns.size() < 3_000) {
            List<Integer> targets = new ArrayList<>();
            Successors.list(game, patterns.get(links.size()), (card, goesHome, successor) -> {
                Pattern looser = loosen(successor, loose);
                targets.add(indexes.computeIfAbsent(game.covers(looser, successor) ? looser : successor, added -> {
                    patterns.add(added);
                    return patterns.size() - 1;
                }));
            });
            links.add(targets.stream().mapToInt(Integer::intValue).toArray());
        }
        boolean accepted = links.size() == patterns.size()
                && new PatternList(game, patterns, links).check().isEmpty();
        if (accepted) {
            assertThat(PlainSolver.solve(position))
                    .as("%s at %s", position, position.rules())
                    .isNotEqualTo(Verdict.WINNABLE);
        }
        Statistics.collect(accepted);
        Statistics.coverage(cover -> cover.check(true).percentage(share -> share > 3));
    }

    private static Pattern patternOf(PatternGame game, Position position, long unmoved) {
        long locked = 0;
        for (int i = 0; i < game.columns.length; i++) {
            long dealt = 0;
            for (long card : game.columns[i]) {
                dealt |= card & unmoved;
            }
            locked |= Long.bitCount(dealt) == 1 && (dealt & CardSets.KINGS) != 0 ? 0 : dealt;
        }
        Pattern own = new PatternGame(position).start();
        return new Pattern(locked, own.home(), own.exact(), 0, own.waste(), own.recycles());
    }

    /** A random pattern that includes the given one. */
    private static Pattern loosened(PatternGame game, Pattern pattern, Random random) {
        int kept = random.nextInt(game.talon.length + 1);
        long loose = 0;
        int waste = 0;
        for (int place = 0, index = 0; place < game.talon.length; place++) {
            long card = game.talon[place];
            boolean isExact = (card & pattern.exact()) != 0;
            boolean loosens = isExact && game.draw > 1 ? place >= kept : random.nextBoolean();
            loose |= loosens ? card : 0;
            waste += isExact && index++ < pattern.waste() && !loosens ? 1 : 0;
        }
        int recycles = random.nextInt(4) == 0 ? Pattern.UNLIMITED : pattern.recycles();
        Pattern outer = loosen(
                new Pattern(pattern.locked(), pattern.home(), pattern.exact() & ~loose, 0, waste, recycles), loose);
        assertThat(game.includes(outer, pattern)).isTrue();
        return outer;
    }

    /** Makes some cards loose, apart from those that lie under another card on a foundation. */
    private static Pattern loosen(Pattern pattern, long cards) {
        long home = 0;
        for (long rest = pattern.home() & ~cards; rest != 0; rest &= rest - 1) {
            home |= CardSets.upTo(Long.lowestOneBit(rest));
        }
        return new Pattern(pattern.locked(), home, pattern.exact(), cards & ~home, pattern.waste(), pattern.recycles());
    }

    private static boolean hasSafeCard(PatternGame game, Pattern pattern) {
        long away = pattern.home() | pattern.exact() | pattern.locked() & ~game.heads(pattern);
        return Card.pack().stream()
                .mapToLong(CardSets::of)
                .anyMatch(card -> (card & away) == 0
                        && (CardSets.upTo(card) & ~pattern.home()) == card
                        && CardSets.isSafe(card, pattern.home()));
    }

    private static boolean bringsBackSafeCard(Move move, Pattern pattern) {
        return move instanceof Move.Transfer transfer
                && transfer.from() == Pile.FOUNDATION
                && CardSets.isSafe(cardOf(move), pattern.home());
    }

    private static long cardOf(Move move) {
        return move instanceof Move.Transfer transfer ? CardSets.of(transfer.card()) : 0;
    }
}
