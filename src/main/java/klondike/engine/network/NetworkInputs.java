package klondike.engine.network;

import static klondike.engine.network.Survey.count;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Describes a state to a {@link ValueNetwork}, as the two hundred or so cases of the {@link InputTable}s that hold in it.
 * It asks whether a card is unseen, and never where such a card lies.
 */
public final class NetworkInputs {
    /** How many cases there are in all. */
    public static final int CASES = InputTable.CASES;

    private final Layout layout;
    private final RelaxedTalon talon;
    private final Survey survey;
    private final IntArrayList cases = new IntArrayList();
    private final CardInputs cardInputs;
    private final TalonInputs talonInputs;

    public NetworkInputs(Layout layout, RelaxedTalon talon) {
        this.layout = layout;
        this.talon = talon;
        survey = new Survey(talon);
        cardInputs = new CardInputs(layout, survey, cases);
        talonInputs = new TalonInputs(layout, talon, survey, cases);
    }

    /**
     * Returns the cases of a state, in a list that the next call overwrites.
     *
     * @param state a state in which every unseen card is face down, those of the talon too
     * @param turningDepth the face-down cards in the column that has just lost its head, if one has
     */
    public IntArrayList of(State state, int turningDepth) {
        cases.clear();
        survey.take(state, turningDepth > 0);
        cardInputs.add(state);
        talonInputs.add(state);
        addTotals(state, turningDepth);
        return cases;
    }

    private void addTotals(State state, int turningDepth) {
        long heads = state.heads();
        int unseen = Long.bitCount(state.down);
        int unseenInTalon = Long.bitCount(state.down & layout.start.talon);
        cases.add(InputTable.FACE_DOWN.at(unseen - unseenInTalon));
        cases.add(InputTable.HOME.at(Long.bitCount(state.home) / 4));
        cases.add(InputTable.DRAW.at(Math.min(talon.draws.cards(), 8), Integer.bitCount(state.places) / 5));
        cases.add(InputTable.KINGS.at(
                Math.min(survey.emptyColumns, 3),
                count(CardBits.KINGS & heads, 3),
                count(CardBits.KINGS & state.talon, 2),
                count(CardBits.KINGS & state.down, 3)));
        cases.add(InputTable.TURNING.at(
                Math.min(turningDepth, 6), 6 * Long.bitCount(state.down & survey.movable) / Math.max(1, unseen)));
        cases.add(InputTable.MOBILITY.at(
                count(heads & survey.movable, 3),
                count(state.talon & ~survey.outOfReach & survey.movable, 3),
                (unseenInTalon + 7) / 8));
    }
}
