package klondike;

import java.util.List;

/** Thrown when cards are laid out in a way that is not a valid position. */
public final class InvalidPositionException extends IllegalArgumentException {
    /** Everything that is wrong. */
    private final List<String> problems;

    InvalidPositionException(List<String> problems) {
        super(String.join("; ", problems));
        this.problems = List.copyOf(problems);
    }

    /** {@return everything that is wrong, each naming its cards or its pile} */
    public List<String> problems() {
        return problems;
    }
}
