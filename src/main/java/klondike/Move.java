package klondike;

import java.util.Objects;

/**
 * A draw, a recycle or a move of cards. Each counts as one move. A {@link Position} decides whether it is legal.
 * {@code toString()} gives its line in a move log: {@code draw}, {@code recycle} or {@code 7H W>5}.
 */
public sealed interface Move {
    /** Turns cards from the stock to the waste. */
    Move DRAW = new Draw();

    /** Puts the waste back as the stock, once the stock is empty. */
    Move RECYCLE = new Recycle();

    /** The type of {@link #DRAW}. */
    record Draw() implements Move {
        @Override
        public String toString() {
            return "draw";
        }
    }

    /** The type of {@link #RECYCLE}. */
    record Recycle() implements Move {
        @Override
        public String toString() {
            return "recycle";
        }
    }

    /**
     * Moves a card, with any run that lies on it.
     *
     * @param card the deepest card that moves
     * @param from where it is
     * @param to where it goes
     */
    record Transfer(Card card, Pile from, Pile to) implements Move {
        /**
         * Makes the move, legal or not.
         *
         * @param card the deepest card that moves
         * @param from where it is
         * @param to where it goes
         */
        public Transfer {
            Objects.requireNonNull(card, "card");
            Objects.requireNonNull(from, "from");
            Objects.requireNonNull(to, "to");
        }

        @Override
        public String toString() {
            return card + " " + from.symbol() + ">" + to.symbol();
        }
    }
}
