package klondike.cli.print;

import java.util.stream.Stream;
import klondike.cli.io.Console;
import klondike.service.replies.ReviewReply;
import klondike.wording.ReviewWords;

/** Prints what {@code replay --review} found. */
public final class ReviewPrinter {
    private ReviewPrinter() {}

    public static void print(ReviewReply reply, Console console) {
        ReviewWords words = reply.words();
        console.println("\nThe chance of winning, by what had been seen at each move (! marks a mistake):\n");
        words.curve().forEach(console::println);
        console.println("");
        Stream.concat(words.sentences().stream(), reply.hindsight().map(words::hindsight).stream())
                .flatMap(LossPrinter::wrapped)
                .forEach(console::show);
    }
}
