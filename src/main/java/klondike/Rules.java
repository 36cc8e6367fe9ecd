package klondike;

import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import klondike.spelling.Rule;

/**
 * The variant being played. Unless they are changed, passes through the stock are unlimited, cards may come back from
 * the foundations, scoring is standard, and the goal is a whole win in any number of moves. Immutable.
 */
public final class Rules {
    /** A draw turns one card. */
    public static final Rules DRAW_ONE =
            new Rules(1, OptionalInt.empty(), true, Scoring.STANDARD, Goal.WIN, OptionalInt.empty());

    /** A draw turns three cards: the usual game. */
    public static final Rules DRAW_THREE = DRAW_ONE.withDraw(3);

    private final int draw;
    private final OptionalInt passes;
    private final boolean cardsBack;
    private final Scoring scoring;
    private final Goal goal;
    private final OptionalInt maxMoves;

    private Rules(int draw, OptionalInt passes, boolean cardsBack, Scoring scoring, Goal goal, OptionalInt maxMoves) {
        this.goal = Objects.requireNonNull(goal, "goal");
        this.maxMoves = maxMoves;
        this.draw = draw;
        this.passes = passes;
        this.cardsBack = cardsBack;
        this.scoring = Objects.requireNonNull(scoring, "scoring");
    }

    /**
     * {@return these rules with another draw count}
     *
     * @param cards how many cards a draw turns
     * @throws IllegalArgumentException if that is not 1 to 24
     */
    public Rules withDraw(int cards) {
        if (cards < 1 || cards > Position.MAX_TALON) {
            throw new IllegalArgumentException("a draw turns 1 to " + Position.MAX_TALON + " cards, not " + cards);
        }
        return new Rules(cards, passes, cardsBack, scoring, goal, maxMoves);
    }

    /**
     * {@return these rules with a limit on passes through the stock}
     *
     * @param limit how many times the stock may be gone through; 1 allows no recycle
     * @throws IllegalArgumentException if that is less than 1
     */
    public Rules withPasses(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("a game has at least 1 pass, not " + limit);
        }
        return new Rules(draw, OptionalInt.of(limit), cardsBack, scoring, goal, maxMoves);
    }

    /** {@return these rules with no limit on passes through the stock} */
    public Rules withUnlimitedPasses() {
        return new Rules(draw, OptionalInt.empty(), cardsBack, scoring, goal, maxMoves);
    }

    /**
     * {@return these rules with moves off the foundations allowed or forbidden}
     *
     * @param allowed whether a card may come back from a foundation to the tableau
     */
    public Rules withCardsBack(boolean allowed) {
        return new Rules(draw, passes, allowed, scoring, goal, maxMoves);
    }

    /**
     * {@return these rules with another way of scoring}
     *
     * @param other how a game is scored
     */
    public Rules withScoring(Scoring other) {
        return new Rules(draw, passes, cardsBack, other, goal, maxMoves);
    }

    /**
     * {@return these rules with another goal} "Winnable" then means that the goal can be met.
     *
     * @param other what the game is played for
     */
    public Rules withGoal(Goal other) {
        return new Rules(draw, passes, cardsBack, scoring, other, maxMoves);
    }

    /**
     * {@return these rules with a limit on the moves that may go to meeting the goal} Later moves are legal, but come too late.
     *
     * @param limit the most card moves, draws and recycles from the start of the game
     * @throws IllegalArgumentException if that is negative
     */
    public Rules withMaxMoves(int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("a limit on moves cannot be " + limit);
        }
        return new Rules(draw, passes, cardsBack, scoring, goal, OptionalInt.of(limit));
    }

    /** {@return these rules with no limit on moves} */
    public Rules withUnlimitedMoves() {
        return new Rules(draw, passes, cardsBack, scoring, goal, OptionalInt.empty());
    }

    /** {@return what the game is played for} */
    public Goal goal() {
        return goal;
    }

    /** {@return the most moves that may go to meeting the goal, if that is limited} */
    public OptionalInt maxMoves() {
        return maxMoves;
    }

    /** {@return whether the game has another goal than a whole win, or a limit on moves} */
    public boolean isChallenge() {
        return !goal.equals(Goal.WIN) || maxMoves.isPresent();
    }

    /** {@return how many cards a draw turns, when the stock has that many} */
    public int draw() {
        return draw;
    }

    /** {@return how many times the stock may be gone through, if that is limited} */
    public OptionalInt passes() {
        return passes;
    }

    /** {@return whether a card may come back from a foundation to the tableau} */
    public boolean allowsCardsBack() {
        return cardsBack;
    }

    /** {@return how a game is scored} */
    public Scoring scoring() {
        return scoring;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules rules
                && draw == rules.draw
                && passes.equals(rules.passes)
                && cardsBack == rules.cardsBack
                && scoring == rules.scoring
                && goal.equals(rules.goal)
                && maxMoves.equals(rules.maxMoves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(draw, passes, cardsBack, scoring.ordinal(), goal, maxMoves);
    }

    /** Returns the draw and whatever else is unusual, such as "draw 3, 3 passes, no cards back". */
    @Override
    public String toString() {
        return Rule.stated(this).stream().map(rule -> rule.describe(this)).collect(Collectors.joining(", "));
    }
}
