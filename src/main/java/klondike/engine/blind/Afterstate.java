package klondike.engine.blind;

import klondike.engine.state.State;

/**
 * What a player knows just after choosing a move: the move is made, but the cards that it turns have not been seen yet.
 * Judging these, and not the states that follow, is what keeps a choice from depending on an unseen card.
 */
public final class Afterstate {
    /** The cards that are being turned are still face down here. */
    final State state = new State();

    /** The commitment that led here, or {@link BlindGame#DRAW_ON}. */
    long move;

    /** The cards that are being turned. Which they are is not the player's to know. */
    long turning;

    /** How many face-down cards there are in the column that is turning one; 0 if none is. */
    int turningDepth;

    Afterstate copy() {
        Afterstate copy = new Afterstate();
        copy.state.copy(state);
        copy.move = move;
        copy.turning = turning;
        copy.turningDepth = turningDepth;
        return copy;
    }
}
