package klondike.blind;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.Card;
import klondike.Game;
import klondike.PlayerView;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.solver.Solver;
import klondike.solver.UndoHint;
import klondike.solver.Verdict;

/**
 * Follows {@link Solver#hintWithUndo} from the seven face-up cards to the end of each deal, checks that end against the solver's
 * verdict, and reports the steps and the CPU time. A move or an undo is one step, and so is a restart.
 *
 * <p>Its arguments are the seeds, such as {@code 1..1000}, the draw, and optionally the passes.
 */
public final class UndoBenchmark {
    private final Solver solver = new Solver();
    private final List<Long> stepsToWin = new ArrayList<>();
    private final List<Long> stepsToLoss = new ArrayList<>();
    private final List<Long> millis = new ArrayList<>();

    private UndoBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Rules.DRAW_THREE.withDraw(Integer.parseInt(args[1]));
        UndoBenchmark benchmark = new UndoBenchmark();
        SeedRange.parse(args[0], Numbering.DEFAULT)
                .deals(args.length > 2 ? rules.withPasses(Integer.parseInt(args[2])) : rules)
                .forEachRemaining(benchmark::play);
        print("steps to a win", benchmark.stepsToWin);
        print("steps to a proof of loss", benchmark.stepsToLoss);
        print("CPU milliseconds for a hint", benchmark.millis);
    }

    private void play(Deal deal) {
        Game game = Game.of(deal.position());
        Set<Card> unlearnt = new HashSet<>(PlayerView.seenIn(game).unseen());
        long steps = 0;
        UndoHint hint;
        do {
            long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            hint = solver.hintWithUndo(game, unlearnt);
            millis.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started) / 1_000_000);
            steps += (hint.undo() == game.moveCount() ? Math.min(1, hint.undo()) : hint.undo())
                    + hint.line().size();
            game = game.restart()
                    .play(game.moves().subList(0, game.moveCount() - hint.undo()))
                    .play(hint.line());
        } while (hint.verdict() == Verdict.UNKNOWN
                && unlearnt.retainAll(PlayerView.seenIn(game).unseen()));
        if (hint.verdict() != solver.solve(deal.position()).verdict()
                || game.isWon() != (hint.verdict() == Verdict.WINNABLE)) {
            throw new IllegalStateException("deal " + deal + " ended with " + hint);
        }
        (game.isWon() ? stepsToWin : stepsToLoss).add(steps);
    }

    private static void print(String name, List<Long> values) {
        List<Long> sorted = values.stream().sorted().toList();
        int count = sorted.size();
        if (count > 0) {
            System.out.printf(
                    "%s: %d times, median %d, 95th percentile %d, most %d%n",
                    name, count, sorted.get(count / 2), sorted.get(count * 95 / 100), sorted.get(count - 1));
        }
    }
}
