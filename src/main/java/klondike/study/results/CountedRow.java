package klondike.study.results;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Rules;
import klondike.solver.Verdict;

/**
 * What counting and reporting need of the exported {@code Row}, where these methods are described in full. The exported package
 * uses this one, so this one cannot name {@code Row} without making a cycle.
 */
public interface CountedRow {
    /** {@return the deal's name} */
    String deal();

    /** {@return the rules that it was played by} */
    Rules rules();

    /** {@return whether it can be won with every card known} */
    Verdict verdict();

    /** {@return the nodes that the search took} */
    long nodes();

    /** {@return the time spent on it} */
    long millis();

    /** {@return whether the blind game was won, if there was one} */
    Optional<Boolean> blindWon();

    /** {@return the name of the bot that played that game, if one did} */
    Optional<String> bot();

    /** {@return whether its player knew only the stock cards that had been drawn} */
    boolean hasUnseenStock();

    /** {@return its score, if the study kept scores} */
    OptionalInt blindScore();

    /** {@return the most cards home, if that was proved} */
    OptionalInt home();

    /** {@return the size of the checked proof, if there is one} */
    OptionalInt patterns();
}
