package klondike.blind;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.advice.BlindPlayer;
import klondike.advice.Hint;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.engine.blind.BlindSearch;
import klondike.engine.blind.WinChance;
import klondike.engine.budget.Budget;
import klondike.engine.state.Situation;
import klondike.solver.Solver;
import klondike.solver.Verdict;

/**
 * Plays games by following hints, and reports how often those are exact, how much CPU time they take, and how true their chances are.
 *
 * <p>Its arguments are the seeds, such as {@code 1..1000}, the draw, and optionally the passes.
 */
public final class HintBenchmark {
    private static final int FEW_UNKNOWN = 6;

    private final BlindPlayer player = new BlindPlayer();
    private final List<Double> millis = new ArrayList<>();

    // For each fifth of the range of estimates: the hints, the sum of their chances, and those whose game was won.
    private final long[] hints = new long[5];
    private final double[] promised = new double[5];
    private final long[] won = new long[5];

    private long withFew;
    private long exactWithFew;
    private long games;
    private long lost;
    private long announcedEarly;

    private HintBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Rules.DRAW_THREE.withDraw(Integer.parseInt(args[1]));
        HintBenchmark benchmark = new HintBenchmark();
        SeedRange.parse(args[0], Numbering.DEFAULT)
                .deals(args.length > 2 ? rules.withPasses(Integer.parseInt(args[2])) : rules)
                .forEachRemaining(deal -> benchmark.play(Game.of(deal.position())));
        benchmark.report();
        reportNoise(Numbering.DEFAULT.deal(1, rules));
    }

    /** How much the estimate for an opening varies with the random numbers alone. */
    private static void reportNoise(Position deal) {
        Situation opening = Situation.of(PlayerView.of(deal));
        double[] chances = new double[40];
        Arrays.setAll(
                chances,
                seed -> WinChance.of(
                                opening, new BlindPlayer().effort(), new Budget(Long.MAX_VALUE, Long.MAX_VALUE), seed)
                        .chance());
        double mean = Arrays.stream(chances).average().orElseThrow();
        double variance = Arrays.stream(chances)
                        .map(chance -> (chance - mean) * (chance - mean))
                        .sum()
                / (chances.length - 1);
        System.out.printf(
                "seed 1: a chance of %.1f%%, with a standard deviation of %.2f points%n",
                100 * mean, 100 * Math.sqrt(variance));
    }

    private void play(Game start) {
        List<Double> estimates = new ArrayList<>();
        Game game = start;
        boolean wasSure = false;
        while (!game.position().isWon()) {
            PlayerView view = PlayerView.knownIn(game);
            long started = cpuNanos();
            Hint hint = player.hint(view);
            millis.add((cpuNanos() - started) / 1e6);
            withFew += view.unseen().size() <= FEW_UNKNOWN ? 1 : 0;
            exactWithFew += view.unseen().size() <= FEW_UNKNOWN && hint.odds().isPresent() ? 1 : 0;
            wasSure |= hint.chance() == 1;
            if (hint.odds().isEmpty()) {
                estimates.add(hint.chance());
            }
            if (hint.line().isEmpty()) {
                checkLoss(game, hint, wasSure);
                break;
            }
            game = game.play(hint.line());
        }
        games++;
        for (double chance : estimates) {
            int fifth = (int) (5 * chance);
            hints[fifth]++;
            promised[fifth] += chance;
            won[fifth] += game.position().isWon() ? 1 : 0;
        }
    }

    /** A game ends where it is called lost, so the solver checks that call. It is early if a card could still have made progress. */
    private void checkLoss(Game game, Hint hint, boolean wasSure) {
        if (hint.chance() != 0 || wasSure || new Solver().solve(game.position()).verdict() != Verdict.UNWINNABLE) {
            throw new IllegalStateException(
                    "a hint was wrong about " + game.restart().position());
        }
        lost++;
        List<Move> rest = new BlindSearch(
                        Situation.of(PlayerView.knownIn(game)), new Budget(Long.MAX_VALUE, Long.MAX_VALUE))
                .choose(1);
        announcedEarly += rest.stream().anyMatch(Move.Transfer.class::isInstance) ? 1 : 0;
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private void report() {
        Collections.sort(millis);
        System.out.printf(
                "%d games, %d called lost and none wrongly, %d of them before their last card move%n",
                games, lost, announcedEarly);
        System.out.printf(
                "%d of %d hints with at most %d unknown cards were exact%n", exactWithFew, withFew, FEW_UNKNOWN);
        System.out.printf(
                "%d hints: median %.1f ms, 99th percentile %.0f ms, longest %.0f ms%n",
                millis.size(),
                millis.get(millis.size() / 2),
                millis.get(millis.size() * 99 / 100),
                millis.get(millis.size() - 1));
        for (int fifth = 0; fifth < hints.length; fifth++) {
            System.out.printf(
                    "%d%% to %d%%: %d estimates promised %.1f%%, and %.1f%% were won%n",
                    20 * fifth,
                    20 * fifth + 20,
                    hints[fifth],
                    100 * promised[fifth] / hints[fifth],
                    100.0 * won[fifth] / hints[fifth]);
        }
    }
}
