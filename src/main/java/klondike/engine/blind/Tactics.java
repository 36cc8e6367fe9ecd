package klondike.engine.blind;

import java.util.Properties;
import klondike.Rules;
import klondike.engine.state.RuleFamily;

/**
 * The numbers that steer the blind player's {@link Planner}, its {@link CandidateRace} and its {@link SampleJudge}. The tuner in
 * {@code benchmarks/} writes one set for a pass limit, and two for unlimited passes, of which one is for draw 1. Each is a
 * resource with a line for each component. The fractions are in thousandths there.
 *
 * @param beamWidth how many plans the planner makes longer at each step
 * @param moveCost the share of a plan's rating that each of its moves costs. The network rates a card that has been played above
 *     one that merely could be. Left alone, it would have plans use up the talon's cards before the turned card shows which
 *     of them are needed.
 * @param plans how many plans enter a race whatever their first moves are
 * @param leastShare a plan that is rated below this share of the best one is left out of the race
 * @param mostBehind so is one whose rating is more than this below the best one. There is no such limit in a set with no such line.
 * @param trust how far the network's rating of a plan counts in a race. Each sample's result is multiplied by the rating
 *     raised to this power, so at 0 the samples alone decide.
 * @param confidence the standard errors by which a plan must trail to be dropped from a race
 * @param tie two plans count as equally good, and one is dropped, if their mean results differ by less than this times the
 *     surprise
 * @param playoutNodes the size of one playout
 * @param peekWorth what a playout's win counts for after one peek
 * @param playoutSurprise the <i>surprise</i> of playouts: how far two plans' results might differ in a rare sample. A race
 *     allows for one such sample, so that a few which happen to agree do not end it.
 * @param lookAheadTurns how many moves of a look ahead turn cards before the network judges the result
 * @param lookAheadSurprise the same for looks ahead
 * @param lookAheadWeight what a look ahead counts for beside a playout, which counts for 1. It is 0 in a set with no such line.
 */
public record Tactics(
        int beamWidth,
        double moveCost,
        int plans,
        double leastShare,
        double mostBehind,
        double trust,
        double confidence,
        double tie,
        int playoutNodes,
        double peekWorth,
        double playoutSurprise,
        int lookAheadTurns,
        double lookAheadSurprise,
        double lookAheadWeight) {

    private static final Tactics UNLIMITED = parse(RuleFamily.read("blind.tactics"));
    private static final Tactics DRAW_ONE = parse(RuleFamily.read("blind-draw1.tactics"));
    private static final Tactics LIMITED = parse(RuleFamily.read("blind-limited.tactics"));

    /** The tactics that were tuned for some rules. */
    public static Tactics tuned(Rules rules) {
        if (rules.passes().isPresent()) {
            return LIMITED;
        }
        return rules.draw() == 1 ? DRAW_ONE : UNLIMITED;
    }

    public static Tactics parse(Properties lines) {
        return new Tactics(
                RuleFamily.number(lines, "beamWidth"),
                fraction(lines, "moveCost"),
                RuleFamily.number(lines, "plans"),
                fraction(lines, "leastShare"),
                lines.containsKey("mostBehind") ? fraction(lines, "mostBehind") : 1,
                fraction(lines, "trust"),
                fraction(lines, "confidence"),
                fraction(lines, "tie"),
                RuleFamily.number(lines, "playoutNodes"),
                fraction(lines, "peekWorth"),
                fraction(lines, "playoutSurprise"),
                RuleFamily.number(lines, "lookAheadTurns"),
                fraction(lines, "lookAheadSurprise"),
                lines.containsKey("lookAheadWeight") ? fraction(lines, "lookAheadWeight") : 0);
    }

    private static double fraction(Properties lines, String name) {
        return RuleFamily.number(lines, name) / 1000.0;
    }
}
