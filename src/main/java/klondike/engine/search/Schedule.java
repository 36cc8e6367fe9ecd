package klondike.engine.search;

import static klondike.engine.state.Relaxation.keeping;
import static klondike.engine.state.Relaxation.wildAfter;

import java.util.List;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.State;

/**
 * How a {@link Portfolio} shares out its nodes. The numbers were tuned on seeds above 3,000,000. They change the
 * effort, and never a verdict.
 *
 * @param dives how often the real game is tried alone, before anything else is set up
 * @param diveNodes the length of each of those tries
 * @param slice the unit of the restarts that follow
 * @param patience how many nodes a subtree may cost before the probes are asked about its root
 * @param pruners the cheapest probes, loosest first, which are asked sooner than the others
 * @param probes the other probes, each of which keeps a band of ranks as reserve
 * @param refuters games that are played from the start one after another, and become probes if they are hard to win
 * @param refuterSlice the unit of each refuter's restarts
 */
public record Schedule(
        int dives,
        int diveNodes,
        int slice,
        int patience,
        List<Relaxation> pruners,
        List<Relaxation> probes,
        List<Relaxation> refuters,
        int refuterSlice) {

    private static final Schedule DRAW_ONE = new Schedule(
            1,
            60,
            200,
            12,
            List.of(wildAfter(0)),
            List.of(keeping(0, 9, 13), keeping(0, 6, 10), keeping(0, 3, 7)),
            List.of(keeping(0, 1, 7), keeping(0, 6, 13)),
            200);

    private static final Schedule DRAW_MORE = new Schedule(
            6,
            80,
            400,
            25,
            List.of(wildAfter(0), wildAfter(6)),
            List.of(keeping(6, 8, 13), keeping(6, 4, 9)),
            List.of(
                    wildAfter(12),
                    keeping(6, 1, 7),
                    keeping(6, 5, 13),
                    wildAfter(18),
                    keeping(12, 7, 13),
                    wildAfter(21),
                    keeping(12, 1, 13)),
            100);

    private static final Schedule DRAW_ONE_LIMITED = new Schedule(
            6,
            80,
            400,
            25,
            List.of(wildAfter(0)),
            List.of(Relaxation.band(8, 13), Relaxation.band(4, 9), Relaxation.band(1, 6)),
            List.of(keeping(0, 1, 13), Relaxation.band(1, 9), Relaxation.band(5, 13)),
            100);

    private static final Schedule DRAW_MORE_LIMITED = new Schedule(
            6,
            80,
            400,
            25,
            List.of(wildAfter(0), wildAfter(6).withLimit()),
            List.of(keeping(6, 8, 13).withLimit(), wildAfter(12).withLimit()),
            List.of(
                    keeping(6, 1, 7).withLimit(),
                    wildAfter(18).withLimit(),
                    keeping(6, 5, 13).withLimit(),
                    keeping(12, 7, 13).withLimit(),
                    wildAfter(21).withLimit(),
                    keeping(12, 1, 13).withLimit()),
            100);

    /** The schedule that suits the rules of a layout. */
    public static Schedule of(Layout layout) {
        if (layout.start.recycles == State.UNLIMITED) {
            return layout.draws.cards() == 1 ? DRAW_ONE : DRAW_MORE;
        }
        return layout.draws.cards() == 1 ? DRAW_ONE_LIMITED : DRAW_MORE_LIMITED;
    }
}
