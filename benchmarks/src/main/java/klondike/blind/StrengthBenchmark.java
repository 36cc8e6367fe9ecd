package klondike.blind;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Position;
import klondike.Scoring;
import klondike.engine.blind.Luck;
import klondike.engine.state.CardBits;
import klondike.format.GameReader;

/**
 * Measures a player that does not peek, or compares two on the same deals. Each argument is a folder that {@code batch --blind
 * --logs} has filled. A result is in points of the win rate, or under Vegas scoring it is the score.
 *
 * <p>With the {@link Luck} taken out, the same precision needs a fraction of the games. The mean luck is shown as a check: it
 * must be zero, within two or three standard errors.
 */
public final class StrengthBenchmark {
    private record Outcome(double result, double luck) {
        static Outcome of(Game game, Luck judge) {
            boolean vegas = game.position().rules().scoring() == Scoring.VEGAS;
            double scale = vegas ? 5 * CardBits.COUNT : 100;
            return new Outcome(scale * Luck.result(game) - (vegas ? CardBits.COUNT : 0), scale * judge.of(game));
        }

        Outcome minus(Outcome other) {
            return new Outcome(result - other.result, luck - other.luck);
        }
    }

    private StrengthBenchmark() {}

    public static void main(String[] folders) throws IOException {
        if (folders.length < 1 || folders.length > 2) {
            throw new IllegalArgumentException("the arguments are FOLDER [OTHER_FOLDER]");
        }
        Map<Position, Outcome> first = read(Path.of(folders[0]));
        report(folders[0], first.values());
        if (folders.length == 2) {
            Map<Position, Outcome> second = read(Path.of(folders[1]));
            report(folders[1], second.values());
            second.keySet().retainAll(first.keySet());
            second.replaceAll((deal, outcome) -> first.get(deal).minus(outcome));
            report("The first less the second, on the same deals", second.values());
        }
    }

    private static Map<Position, Outcome> read(Path folder) throws IOException {
        Map<Position, Outcome> byDeal = new HashMap<>();
        Luck judge = new Luck();
        try (Stream<Path> logs = Files.list(folder)) {
            for (Path log :
                    logs.filter(file -> file.toString().endsWith(".log")).toList()) {
                Game game = new GameReader().replay(Files.readString(log)).game();
                byDeal.put(game.restart().position(), Outcome.of(game, judge));
            }
        }
        return byDeal;
    }

    private static void report(String name, Collection<Outcome> outcomes) {
        System.out.println(name + ": " + outcomes.size() + " games");
        Mean.of(outcomes.stream().mapToDouble(Outcome::result).toArray()).print("  result");
        Mean.of(outcomes.stream().mapToDouble(Outcome::luck).toArray()).print("  luck");
        Mean.of(outcomes.stream().mapToDouble(game -> game.result - game.luck).toArray())
                .print("  result without luck");
    }
}
