package klondike;

/** A suit. Each has its own foundation. */
public enum Suit {
    /** Black, written {@code S}. */
    SPADES('S', '♠'),
    /** Red, written {@code H}. */
    HEARTS('H', '♥'),
    /** Red, written {@code D}. */
    DIAMONDS('D', '♦'),
    /** Black, written {@code C}. */
    CLUBS('C', '♣');

    private final char letter;
    private final char symbol;

    Suit(char letter, char symbol) {
        this.letter = letter;
        this.symbol = symbol;
    }

    /** {@return the suit's capital letter} */
    public char letter() {
        return letter;
    }

    /** {@return the suit's filled Unicode symbol} */
    public char symbol() {
        return symbol;
    }

    /** {@return whether the suit is hearts or diamonds} */
    public boolean isRed() {
        return this == HEARTS || this == DIAMONDS;
    }
}
