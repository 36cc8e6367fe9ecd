package klondike.engine.search;

import static klondike.engine.state.RuleFamily.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RuleFamily;

/**
 * How a {@link Portfolio} shares out its nodes. It changes the effort, and never a verdict. The tuner in {@code
 * benchmarks/} writes one for each {@link RuleFamily}, as a resource with a line for each component.
 *
 * @param dives how often the real game is tried alone, before anything else is set up
 * @param diveNodes the length of each of those tries
 * @param slice the unit of the real game's restarts that follow
 * @param jitter the scale of the noise in the real game's move order, after the first dive
 * @param lesson when a node's first move loses and a later one wins, the score that the winner gains and the loser loses for
 *     the rest of the search; see {@link klondike.engine.moves.OrderBias}
 * @param jumpBonus what a move gains by allowing a backjump
 * @param prunerPatience how many nodes a subtree may cost before a pruner is asked about its root
 * @param patience the same for the other probes
 * @param pruners the cheapest probes, loosest first. They form a chain: a search asks only the strictest that it can, and that
 *     one asks the next.
 * @param probes the other probes, each of which is asked directly
 * @param probeSlice the unit of a probe's restarts, while it is played from the start
 * @param refuters games that are played from the start one after another, and become probes once they have won
 * @param refuterSlice the unit of a refuter's restarts
 */
public record Schedule(
        int dives,
        int diveNodes,
        int slice,
        int jitter,
        int lesson,
        int jumpBonus,
        int prunerPatience,
        int patience,
        List<Relaxation> pruners,
        List<Relaxation> probes,
        int probeSlice,
        List<Relaxation> refuters,
        int refuterSlice) {

    private static final Map<RuleFamily, Schedule> LOADED = new ConcurrentHashMap<>();

    /** The schedule that was tuned for some rules. */
    public static Schedule of(RuleFamily family) {
        Schedule schedule = LOADED.get(family);
        if (schedule == null) {
            schedule = parse(RuleFamily.read(family.fileName + ".schedule"));
            LOADED.put(family, schedule);
        }
        return schedule;
    }

    /** Reads a schedule whose lists hold {@linkplain Relaxation#parse relaxations} between commas. */
    public static Schedule parse(Properties lines) {
        return new Schedule(
                number(lines, "dives"),
                number(lines, "diveNodes"),
                number(lines, "slice"),
                number(lines, "jitter"),
                number(lines, "lesson"),
                number(lines, "jumpBonus"),
                number(lines, "prunerPatience"),
                number(lines, "patience"),
                games(lines, "pruners"),
                games(lines, "probes"),
                number(lines, "probeSlice"),
                games(lines, "refuters"),
                number(lines, "refuterSlice"));
    }

    private static List<Relaxation> games(Properties lines, String name) {
        List<Relaxation> games = new ArrayList<>();
        for (StringTokenizer list = new StringTokenizer(lines.getProperty(name, ""), ","); list.hasMoreTokens(); ) {
            games.add(Relaxation.parse(list.nextToken()));
        }
        return List.copyOf(games);
    }
}
