package klondike.study.results;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Rules;
import klondike.solver.Verdict;

/**
 * What counting and reporting need of the exported {@code Row}, where these methods are described. The exported package
 * uses this one, so this one cannot name {@code Row} without making a cycle.
 */
public interface CountedRow {
    String deal();

    Rules rules();

    Verdict verdict();

    long nodes();

    long millis();

    Optional<Boolean> blindWon();

    Optional<String> bot();

    boolean hasUnseenStock();

    OptionalInt blindScore();

    OptionalInt home();

    OptionalInt patterns();
}
