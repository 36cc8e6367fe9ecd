package klondike.advice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Position;
import klondike.Rules;
import klondike.proof.Proof;
import klondike.solver.Limits;
import klondike.solver.ProofResult;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Stop;
import klondike.solver.Verdict;

/**
 * Why a position is lost: the cards that can never move, and whether easier rules would help. All that it says is
 * proved, but it may not say all: a card that it does not list may be stuck too. Immutable.
 */
public final class Loss {
    /** The most nodes for each search. An explanation is an extra, and must not keep the user waiting. */
    private static final long EFFORT = 200_000;

    private final Position position;
    private final List<Card> neverMoved;
    private final List<Card> neverHome;
    private final Map<Rules, Verdict> easierRules;
    private final Optional<Stop> stop;

    private Loss(Position position, Optional<Proof> proof, Map<Rules, Verdict> easierRules, Optional<Stop> stop) {
        this.position = position;
        this.neverMoved = proof.map(Proof::neverMoved).orElse(List.of());
        this.neverHome = proof.map(Proof::neverHome).orElse(List.of());
        this.easierRules = Collections.unmodifiableMap(easierRules);
        this.stop = stop;
    }

    /**
     * {@return why a position is lost} It makes at most four searches, each of at most 200,000 nodes. Interrupt its thread to
     * cancel it.
     *
     * @param position a position that is known to be lost
     * @param limits further limits on those searches together
     * @throws IllegalArgumentException if the position turns out to be winnable
     */
    public static Loss explain(Position position, Limits limits) {
        return explain(position, new Solver(limits));
    }

    /**
     * {@return why a position is lost, as from {@link #explain(Position, Limits)}}
     *
     * @param position a position that is known to be lost
     * @param solver makes the searches, within its limits or what is left of its {@linkplain Solver#withOneBudget() one budget}
     * @throws IllegalArgumentException if the position turns out to be winnable
     */
    public static Loss explain(Position position, Solver solver) {
        Solver shared = solver.withOneBudget();
        Map<Rules, Verdict> verdicts = new LinkedHashMap<>();
        Optional<Proof> inAnyOrder = Optional.empty();
        for (Rules rules : easierThan(position)) {
            if (rules.equals(freeChoice(position.rules()))) {
                ProofResult answer = shared.withOneBudget(EFFORT).prove(position.withRules(rules));
                verdicts.put(rules, answer.result().verdict());
                inAnyOrder = answer.proof();
            } else {
                verdicts.put(
                        rules,
                        shared.withOneBudget(EFFORT)
                                .solve(position.withRules(rules))
                                .verdict());
            }
        }
        // A card that is stuck even with a free choice from the stock is stuck here too, and is the deeper reason.
        Loss deeper = new Loss(position, inAnyOrder, verdicts, Optional.empty());
        if (!deeper.stuck().isEmpty()) {
            return deeper;
        }
        ProofResult proved = shared.withOneBudget(EFFORT).prove(position);
        if (proved.result() instanceof Result.Winnable) {
            throw new IllegalArgumentException("the position can be won: " + position);
        }
        Optional<Stop> stop =
                proved.result() instanceof Result.Unknown unknown ? Optional.of(unknown.stop()) : proved.stop();
        return new Loss(position, proved.proof(), verdicts, stop);
    }

    /** Draw 1 with unlimited passes reaches every card of the stock, so it stands for a free choice from it. */
    private static Rules freeChoice(Rules rules) {
        return rules.withDraw(1).withUnlimitedPasses();
    }

    private static List<Rules> easierThan(Position position) {
        Rules rules = position.rules();
        List<Rules> easier = new ArrayList<>();
        if (!position.stock().isEmpty() || !position.waste().isEmpty()) {
            easier.add(freeChoice(rules));
            easier.add(rules.withUnlimitedPasses());
        }
        easier.add(rules.withCardsBack(true));
        return easier.stream().distinct().filter(other -> !other.equals(rules)).toList();
    }

    /** {@return the position that is lost} */
    public Position position() {
        return position;
    }

    /** {@return the topmost card of each column that is proved never to move, from the left} It buries those under it. */
    public List<Card> stuck() {
        return position.columns().stream()
                .flatMap(column -> Stream.concat(column.faceDown().stream(), column.faceUp().stream())
                        .filter(neverMoved::contains)
                        .reduce((lower, upper) -> upper)
                        .stream())
                .toList();
    }

    /** {@return cards that never leave their column, or the stock and waste, in any line of play} */
    public List<Card> neverMoved() {
        return neverMoved;
    }

    /** {@return cards that never reach a foundation, in any line of play} */
    public List<Card> neverHome() {
        return neverHome;
    }

    /**
     * {@return the verdicts of the same cards under easier rules} Those are draw 1 with unlimited passes, unlimited passes
     * alone, and cards back, each where it makes a difference.
     */
    public Map<Rules, Verdict> easierRules() {
        return easierRules;
    }

    /** {@return the limit that ran out before there was a proof, if one did} No card is listed then. */
    public Optional<Stop> stop() {
        return stop;
    }

    @Override
    public String toString() {
        return "stuck " + stuck() + ", " + easierRules;
    }
}
