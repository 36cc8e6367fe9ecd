package klondike.engine;

import static klondike.engine.Cards.has;

/** Guesses which commitments lead to a win. It changes how soon a verdict is reached, and never the verdict. */
final class MoveOrder {
    private final Layout layout;
    private final Talon talon;
    private final Hosts hosts;
    private final Noise noise;

    /** The hosts are read as they stand, so they must have been surveyed for the member being scored. */
    MoveOrder(Layout layout, Talon talon, Hosts hosts, Noise noise) {
        this.layout = layout;
        this.talon = talon;
        this.hosts = hosts;
        this.noise = noise;
    }

    int score(State state, long home, long commitment) {
        int card = Commitment.card(commitment);
        boolean goesHome = Commitment.goesHome(commitment);
        int score = noise.next()
                - 2 * Math.min(Commitment.member(commitment), 4)
                - 12 * Integer.bitCount(Commitment.helpers(commitment));
        if (has(state.locked, card)) {
            return score + head(state, card, goesHome);
        }
        return has(state.talon, card) ? score + fromTalon(state, home, card, goesHome) : score;
    }

    private int head(State state, int card, boolean goesHome) {
        long pair = Cards.withTwins(Cards.bit(card));
        int score = 40 + 5 * layout.depth(card);
        if (goesHome) {
            return score - 3 + when(Cards.children(pair) & (state.locked | state.talon), 5);
        }
        boolean idleColumn = layout.depth(card) == 0 && (Cards.KINGS & (state.talon | state.heads())) == 0;
        return score
                + when((pair ^ Cards.bit(card)) & state.locked, -20)
                + (idleColumn ? -46 : 0)
                + when(pair & Cards.KINGS, 21);
    }

    private int fromTalon(State state, long home, int card, boolean goesHome) {
        long pair = Cards.withTwins(Cards.bit(card));
        long children = Cards.children(pair);
        long successor = Cards.successors(Cards.bit(card));
        int score = -layout.place(card) / 4 + (state.places >>> layout.place(card) == 1 ? 4 : 0);
        if (goesHome) {
            return score
                    + 18
                    - Cards.rank(card)
                    + when(Cards.safe(home) & Cards.bit(card), 40)
                    + when(children & state.locked, 6)
                    + ((successor & state.heads()) != 0 ? 13 : when(successor & state.locked, 5));
        }
        if ((children & state.heads()) != 0) {
            score += 22;
        } else if ((Cards.children(children) & state.heads()) != 0 && (children & (state.talon | talon.wild)) != 0) {
            score += 14;
        } else {
            score += when(children & state.locked, -6);
        }
        return score
                + Cards.rank(card) / 2
                + when((pair ^ Cards.bit(card)) & state.locked, -14)
                + when(Cards.parents(pair) & state.locked, -5)
                + when(pair & hosts.open, -3)
                + when(Cards.parents(pair) & Cards.next(home), -6);
    }

    private static int when(long cards, int points) {
        return cards != 0 ? points : 0;
    }
}
