package klondike.wording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.Scoring;
import klondike.advice.Analysis;
import klondike.advice.Review;

/** A review for a person. */
public record ReviewWords(Game game, Review review) {
    private static final int MOST_MISTAKES = 3;

    /** A card that changed the chance by less is not worth a mention. */
    private static final double LEAST_LUCK = 0.05;

    private static final int CURVE_ROWS = 5;
    private static final int CURVE_WIDTH = 70;

    /** The chance through the game, as lines of text. */
    public List<String> curve() {
        List<Double> chances = review.chances();
        int width = Math.min(CURVE_WIDTH, chances.size());
        List<String> rows = new ArrayList<>();
        for (int row = CURVE_ROWS - 1; row >= 0; row--) {
            StringBuilder text = new StringBuilder(row == CURVE_ROWS - 1 ? "100% |" : row == 0 ? "  0% |" : "     |");
            for (int x = 0; x < width; x++) {
                // Each row has three heights.
                long height =
                        Math.round(chances.get(x * game.moveCount() / Math.max(1, width - 1)) * (3 * CURVE_ROWS - 1));
                text.append(height / 3 == row ? ".-'".charAt((int) (height % 3)) : ' ');
            }
            rows.add(text.toString().stripTrailing());
        }
        char[] axis = "-".repeat(width).toCharArray();
        review.mistakes().forEach(mistake -> axis[mistake.move() * (width - 1) / game.moveCount()] = '!');
        rows.add("     +" + new String(axis) + " " + game.moveCount());
        return rows;
    }

    /** The mistakes that mattered most, the luckiest and unluckiest cards, and a summary. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (game.position().rules().scoring() == Scoring.VEGAS) {
            sentences.add("This measures the chance of winning outright, and not the Vegas score.");
        }
        review.mistakes().stream()
                .sorted(Comparator.comparingDouble(Review.Mistake::cost).reversed())
                .limit(MOST_MISTAKES)
                .sorted(Comparator.comparingInt(Review.Mistake::move))
                .forEach(mistake -> sentences.add(describe(mistake)));
        Comparator<Review.Turn> byLuck = Comparator.comparingDouble(Review.Turn::luck);
        review.turns().stream()
                .max(byLuck)
                .filter(turn -> turn.luck() >= LEAST_LUCK)
                .ifPresent(turn -> sentences.add(describe("Luckiest", turn)));
        review.turns().stream()
                .min(byLuck)
                .filter(turn -> turn.luck() <= -LEAST_LUCK)
                .ifPresent(turn -> sentences.add(describe("Unluckiest", turn)));
        sentences.add(summary());
        return sentences;
    }

    private String describe(Review.Mistake mistake) {
        double before = review.chances().get(mistake.move() - 1);
        return "Move " + mistake.move() + ", " + mistake.played() + ", took you from " + percent(before) + " to "
                + percent(before - mistake.cost()) + ". Better: " + better(mistake) + ".";
    }

    /** What should have been played. If that is only to draw, it names the card that should have waited. */
    public String better(Review.Mistake mistake) {
        String line = line(mistake.move(), mistake.better());
        return mistake.played() instanceof Move.Transfer played
                        && mistake.better().stream().noneMatch(Move.Transfer.class::isInstance)
                ? line + ", and leave " + played.card() + " where it is for now"
                : line;
    }

    private String describe(String label, Review.Turn turn) {
        double after = review.chances().get(turn.move());
        return label + ": " + Words.list(turn.cards(), "and") + " at move " + turn.move() + ", from "
                + percent(after - turn.luck()) + " to " + percent(after) + ".";
    }

    public String summary() {
        List<Double> chances = review.chances();
        int count = review.mistakes().size();
        String choices = points(review.givenAway()) == 0
                ? "gave away nothing"
                : "gave away " + Words.count(points(review.givenAway()), "point") + " with "
                        + (count == 0 ? "no clear mistake" : Words.count(count, "mistake"));
        String end = game.position().isWon()
                ? "won"
                : chances.get(game.moveCount()) == 0 ? "lost" : "stand at " + percent(chances.get(game.moveCount()));
        return "From an estimated " + percent(chances.get(0)) + ", you " + choices + "; luck "
                + (review.luck() < 0 ? "took " : "brought ") + Words.count(points(review.luck()), "point")
                + ", and you " + end + ".";
    }

    /** What looking at every card adds. */
    public String hindsight(Analysis analysis) {
        int lost = analysis.firstLost().orElse(-1);
        if (!analysis.isDecided()) {
            return "The search for what hindsight shows ended before it had an answer.";
        }
        if (lost <= 0) {
            return lost == 0
                    ? "In hindsight, no play could have won this deal."
                    : "In hindsight, no move threw the win away.";
        }
        return "In hindsight, the game was lost at move " + lost + ", "
                + game.moves().get(lost - 1) + ". "
                + (isMistake(lost)
                        ? "That was a mistake."
                        : "That was bad luck: by what you had seen, it was no mistake.")
                + " This would have kept the win: " + line(lost, analysis.line()) + ".";
    }

    public boolean isMistake(int move) {
        return review.mistakes().stream().anyMatch(mistake -> mistake.move() == move);
    }

    /** A line that could have been played instead of a move. */
    public String line(int move, List<Move> line) {
        Position before = game.restart().play(game.moves().subList(0, move - 1)).position();
        return line.equals(List.of(Move.DRAW)) ? "turn the stock" : LineWords.of(before, line);
    }

    private static long points(double chance) {
        return Math.round(100 * Math.abs(chance));
    }

    /** Only a certainty shows as 0% or 100%. A difference of two chances may miss those by a rounding error. */
    private static String percent(double chance) {
        return (chance < 1e-9 || chance > 1 - 1e-9 ? points(chance) : Math.max(1, Math.min(99, points(chance)))) + "%";
    }
}
