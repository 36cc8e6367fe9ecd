package klondike.proof.patterns;

import java.util.List;
import java.util.Optional;

/**
 * The patterns of a proof, and the check that they prove a loss: the first covers the start, none includes a win, and
 * every move from a pattern leads into itself or one that it links to. So no line of play ever leaves the list.
 *
 * @param links for each pattern, the indexes of the patterns that cover its moves
 */
public record PatternList(PatternGame game, List<Pattern> patterns, List<int[]> links) {
    /** What is wrong, and the index of the first pattern that it is wrong with. */
    public record Failure(int index, String reason) {}

    public Optional<Failure> check() {
        if (patterns.isEmpty() || !game.covers(patterns.get(0), game.start())) {
            return Optional.of(new Failure(0, "the first pattern does not cover the start"));
        }
        for (int index = 0; index < patterns.size(); index++) {
            String reason = flawOf(patterns.get(index), links.get(index));
            if (!reason.isEmpty()) {
                return Optional.of(new Failure(index, reason));
            }
        }
        return Optional.empty();
    }

    /** Says what is wrong with a pattern, or returns the empty string. */
    private String flawOf(Pattern pattern, int[] targets) {
        if (pattern.includesWin()) {
            return "it includes a win";
        }
        for (int target : targets) {
            if (target >= patterns.size()) {
                return "it links to pattern " + (target + 1) + " of " + patterns.size()
                        + ", so the file may be cut off";
            }
        }
        String[] flaw = {""};
        Successors.list(game, pattern, (card, goesHome, successor) -> {
            if (flaw[0].isEmpty() && !isCovered(successor, pattern, targets)) {
                flaw[0] = CardSets.card(card) + (goesHome ? " to its foundation" : " to the tableau")
                        + " leads out of the proof";
            }
        });
        return flaw[0];
    }

    private boolean isCovered(Pattern successor, Pattern pattern, int[] targets) {
        for (int target : targets) {
            if (game.covers(patterns.get(target), successor)) {
                return true;
            }
        }
        return game.covers(pattern, successor);
    }
}
