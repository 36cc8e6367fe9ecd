package klondike;

import java.util.Objects;

/**
 * Why a move is illegal.
 *
 * @param reason the broken rule, for programs
 * @param message the same in words, naming the cards; the wording may change
 */
public record Refusal(Reason reason, String message) {
    /**
     * Makes a refusal.
     *
     * @param reason the broken rule
     * @param message the same in words
     */
    public Refusal {
        Objects.requireNonNull(reason, "reason");
        Objects.requireNonNull(message, "message");
    }

    /** The rules that a move can break. Rule variants may add more. */
    public enum Reason {
        /** A draw needs a card in the stock. */
        STOCK_EMPTY,
        /** A recycle needs an empty stock. */
        STOCK_NOT_EMPTY,
        /** A recycle, or a move from the waste, needs a card in the waste. */
        WASTE_EMPTY,
        /** The card is not face up in the column that the move names. */
        CARD_NOT_THERE,
        /** Only the top card leaves the waste or a foundation, and only an uncovered card goes to a foundation. */
        NOT_ON_TOP,
        /** The move ends where it starts. */
        SAME_PILE,
        /** Nothing plays onto the waste. */
        ONTO_WASTE,
        /** The tableau builds down in alternating colours. */
        DOES_NOT_FIT,
        /** Only a king enters an empty column. */
        KING_NEEDED,
        /** A foundation builds up from the ace, one rank at a time. */
        NOT_NEXT_ON_FOUNDATION,
        /** Under a pass limit, the last pass ends without a recycle. */
        NO_PASS_LEFT,
        /** These rules let no card leave a foundation. */
        NO_CARDS_BACK
    }
}
