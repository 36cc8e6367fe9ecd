package klondike;

/** How a {@link Game} is scored. It changes no move's legality. */
public enum Scoring {
    /**
     * Waste to tableau scores 5, a card to a foundation 10, turning a card 5, and foundation to tableau costs 15. One
     * move's events add up, and the total never goes below 0. Draws, recycles and time cost nothing.
     */
    STANDARD,

    /** The pack costs 52, and each card on a foundation pays 5. It does not imply a limit on passes. */
    VEGAS;

    /**
     * {@return the Vegas score for a number of cards on the foundations, from -52 to 208}
     *
     * @param cardsHome 0 to 52
     */
    public static int vegas(int cardsHome) {
        return 5 * cardsHome - 52;
    }
}
