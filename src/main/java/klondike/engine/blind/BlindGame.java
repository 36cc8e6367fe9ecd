package klondike.engine.blind;

import klondike.Position;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.RealGame;
import klondike.engine.network.Aim;
import klondike.engine.state.CardBits;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RuleFamily;
import klondike.engine.state.Situation;
import klondike.engine.state.State;
import klondike.engine.state.UnseenDraws;
import org.jspecify.annotations.Nullable;

/**
 * The engine's game, as it is for a player who has not seen every card. {@link UnseenDraws} says how it
 * meets those of the talon.
 */
public final class BlindGame extends RealGame {
    private int unseenAtStart;

    /** The cards whose places the player does not know. */
    private long unknown;

    private Aim aim = Aim.WIN;
    private RuleFamily family = RuleFamily.DRAW_MORE;

    /**
     * Takes up a position.
     *
     * @param unseenPlaces the talon cards that have not been seen, with a bit for each, waste first. Such cards are met by
     *     drawing, and only the state of a game with a pass limit records how far the draws have gone. So if there are any,
     *     a game with unlimited passes is loaded as one with three, which is enough to see them all and come back.
     */
    public void load(Position position, int unseenPlaces) {
        layout.load(position);
        if (unseenPlaces != 0 && layout.start.recycles == State.UNLIMITED) {
            layout.start.recycles = 2;
        }
        // A position's last pass belongs with the other passes of its game.
        int passes = position.rules().passes().orElse(Integer.MAX_VALUE);
        family = RuleFamily.of(
                position.rules().draw(), layout.start.recycles == State.UNLIMITED ? State.UNLIMITED : passes - 1);
        talon.relax(Relaxation.REAL);
        unseenAtStart = unseenPlaces;
        unknown = layout.start.down | layout.cardsAt(unseenPlaces);
        aim = Aim.of(position.rules().scoring());
    }

    public Aim aim() {
        return aim;
    }

    /** Takes up a situation, in which some face-down cards may be known. */
    void load(Situation situation, int unseenPlaces) {
        load(situation.guess(), unseenPlaces);
        unknown = situation.unknown();
    }

    /** The rules whose network judges this game. */
    RuleFamily family() {
        return family;
    }

    /** Whether the game starts with every card of the talon seen. */
    boolean isTalonSeen() {
        return unseenAtStart == 0;
    }

    long unknown() {
        return unknown;
    }

    /** Puts the unknown cards in their places in another order. */
    void redeal(int[] order) {
        layout.redeal(unknown, order);
        talon.relax(Relaxation.REAL);
    }

    /** Sets a state to the start of the game. */
    void enter(State state) {
        draws.enter(state, layout.cardsAt(unseenAtStart));
    }

    /** Lists the choices at the start, once the forced moves have been made. */
    public void begin(Choices choices) {
        enter(choices.node.entry);
        list(choices);
    }

    /** Shows the cards that a choice turns, makes the forced moves, and returns {@code next} with the choices that follow. */
    public Choices advance(Afterstate chosen, Choices next) {
        show(chosen, next.node.entry);
        list(next);
        return next;
    }

    /** Sets a state to an afterstate whose turning cards have been seen. */
    void show(Afterstate after, State state) {
        state.copy(after.state);
        draws.show(state, after.turning);
    }

    boolean isWon(Choices choices) {
        return maker.isWon(choices.node.entry);
    }

    private void list(Choices choices) {
        State state = choices.node.entry;
        choices.clear();
        maker.settle(state);
        if (maker.isWon(state)) {
            return;
        }
        generator.expand(choices.node, draws.beyondSight(state));
        while (choices.node.commitmentsLeft() > 0) {
            make(choices, choices.add(choices.node.takeBest()), null);
        }
        if (draws.canDrawOn(state)) {
            make(choices, choices.add(DRAW_ON), null);
        }
    }

    /** Works out an afterstate from its move, which is one of some choices, and writes the real moves if given a line. */
    void make(Choices choices, Afterstate after, @Nullable LineBuilder line) {
        after.turning = play(choices.node, after.move, after.state, line);
        after.turningDepth = 0;
        if (after.move != DRAW_ON) {
            makeForcedMoves(after, choices.node.entry.down, line);
        }
    }

    /** Makes the forced moves until one turns a card, unless one of the cards that were face down has been turned already. */
    void makeForcedMoves(Afterstate after, long down, @Nullable LineBuilder line) {
        State state = after.state;
        for (long forced; state.down == down && (forced = maker.forced(state)) != 0 && !maker.isWon(state); ) {
            sendHome(state, CardBits.lowest(forced), line);
        }
        after.turning = down & ~state.down;
        after.turningDepth = after.turning == 0 ? 0 : 1 + Long.bitCount(layout.beneath(CardBits.lowest(after.turning)));
        state.down = down;
    }
}
