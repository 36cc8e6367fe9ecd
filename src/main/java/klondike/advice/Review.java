package klondike.advice;

import java.util.List;
import klondike.Card;
import klondike.Move;

/**
 * A game's skill, told apart from its luck. Each choice is judged by what the game had shown by then, and by nothing later.
 * Every chance is that of winning outright with good play from there on, and is an estimate unless it is 0 or 1. Immutable.
 */
public final class Review {
    /** A choice that clearly cost something. Immutable. */
    public static final class Mistake {
        private final int move;
        private final Move played;
        private final List<Move> better;
        private final double cost;

        Mistake(int move, Move played, List<Move> better, double cost) {
            this.move = move;
            this.played = played;
            this.better = List.copyOf(better);
            this.cost = cost;
        }

        /** {@return its number in the game, from 1} */
        public int move() {
            return move;
        }

        /** {@return the move that was made} */
        public Move played() {
            return played;
        }

        /** {@return what the {@linkplain Hint#line hint} was} If that was a free look through the stock, it is a clearly better card move, where there was one. */
        public List<Move> better() {
            return better;
        }

        /** {@return the chance before it, less the chance after it but before any card that it turned was known} */
        public double cost() {
            return cost;
        }

        @Override
        public String toString() {
            return move + ". " + played + " for " + better + ", cost " + cost;
        }
    }

    /** A move that showed cards for the first time. Immutable. */
    public static final class Turn {
        private final int move;
        private final List<Card> cards;
        private final double luck;

        Turn(int move, List<Card> cards, double luck) {
            this.move = move;
            this.cards = List.copyOf(cards);
            this.luck = luck;
        }

        /** {@return its number in the game, from 1} */
        public int move() {
            return move;
        }

        /** {@return the cards that it showed} */
        public List<Card> cards() {
            return cards;
        }

        /** {@return what they added to the chance, which is below 0 if they took from it} */
        public double luck() {
            return luck;
        }

        @Override
        public String toString() {
            return move + ". " + cards + ", luck " + luck;
        }
    }

    private final List<Double> chances;
    private final List<Mistake> mistakes;
    private final List<Turn> turns;
    private final double givenAway;

    Review(List<Double> chances, List<Mistake> mistakes, List<Turn> turns, double givenAway) {
        this.givenAway = givenAway;
        this.chances = List.copyOf(chances);
        this.mistakes = List.copyOf(mistakes);
        this.turns = List.copyOf(turns);
    }

    /** {@return the chance at the start, and after each move} */
    public List<Double> chances() {
        return chances;
    }

    /** {@return the choices that clearly cost something, in the order of the game} */
    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** {@return the moves that showed new cards, in the order of the game} */
    public List<Turn> turns() {
        return turns;
    }

    /** {@return what the player's choices cost in all, those too small to call mistakes included} It is never below the sum of the mistakes. */
    public double givenAway() {
        return givenAway;
    }

    /** {@return what the turned cards brought or took in all} The first chance, less {@link #givenAway}, plus this, is the last. */
    public double luck() {
        return chances.get(chances.size() - 1) - chances.get(0) + givenAway;
    }

    @Override
    public String toString() {
        return "given away " + givenAway() + ", luck " + luck() + ", mistakes " + mistakes;
    }
}
