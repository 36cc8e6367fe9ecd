package klondike;

/** The variant being played. The stock may be recycled any number of times. */
public final class Rules {
    /** A draw turns one card. */
    public static final Rules DRAW_ONE = new Rules(1);

    /** A draw turns three cards: the usual game. */
    public static final Rules DRAW_THREE = new Rules(3);

    private final int draw;

    private Rules(int draw) {
        this.draw = draw;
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
        return new Rules(cards);
    }

    /** {@return how many cards a draw turns, when the stock has that many} */
    public int draw() {
        return draw;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules rules && draw == rules.draw;
    }

    @Override
    public int hashCode() {
        return draw;
    }

    @Override
    public String toString() {
        return "draw " + draw;
    }
}
