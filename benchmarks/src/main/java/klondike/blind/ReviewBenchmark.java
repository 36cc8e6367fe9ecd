package klondike.blind;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import klondike.advice.BlindPlayer;
import klondike.advice.Review;
import klondike.format.GameReader;

/** Reviews some games, and reports the means of what it finds, and the CPU time. Its arguments are move logs. */
public final class ReviewBenchmark {
    private ReviewBenchmark() {}

    public static void main(String[] logs) throws IOException {
        List<Review> reviews = new ArrayList<>();
        for (String log : logs) {
            reviews.add(new BlindPlayer()
                    .review(new GameReader()
                            .replay(Files.readString(Path.of(log)))
                            .game()));
        }
        System.out.printf(
                "%d games, at %.2f CPU seconds each%n",
                logs.length, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9 / logs.length);
        report("mistakes", reviews, review -> review.mistakes().size());
        report("points given away", reviews, review -> 100 * review.givenAway());
        report("points of luck", reviews, review -> 100 * review.luck());
    }

    private static void report(String name, List<Review> reviews, ToDoubleFunction<Review> measure) {
        Mean.of(reviews.stream().mapToDouble(measure).toArray()).print(name);
    }
}
