package klondike.study.results;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Rules;
import klondike.study.Row;
import klondike.study.Tally;

/** Counts the rows of one run, or of merged result files. Not thread-safe. */
public final class RowCounter {
    private final RateKind kind;
    private final boolean countsHome;
    private final OptionalInt effort;
    private HomeTally home = HomeTally.EMPTY;
    private boolean mixed;
    private long proofs;
    private Tally verdicts = Tally.EMPTY;
    private Tally outcomes = Tally.EMPTY;
    private Optional<ScoreTally> score = Optional.empty();
    private Conditions conditions;
    private Knowledge knowledge;

    /** Makes a counter, which also adds up the most cards home if {@code countsHome} is set. */
    public RowCounter(RateKind kind, boolean countsHome) {
        this(kind, countsHome, OptionalInt.empty());
    }

    RowCounter(RateKind kind, boolean countsHome, OptionalInt effort) {
        this.effort = effort;
        this.countsHome = countsHome;
        this.kind = kind;
        this.conditions = Conditions.of(kind, Rules.DRAW_THREE, false, false);
        this.knowledge = conditions.knowledge();
    }

    public void add(Row row) {
        Conditions next = Conditions.of(kind, row).withEffort(effort);
        boolean first = verdicts.deals() == 0;
        mixed |= !first && !next.equals(conditions);
        knowledge = first ? next.knowledge() : knowledge.and(next.knowledge());
        conditions = next;
        if (next.scored()) {
            score = Optional.of(
                    score.orElseGet(() -> ScoreTally.empty(next.rules().scoring()))
                            .plus(row.blindScore().orElseThrow()));
        }
        home = home.plus(row);
        verdicts = verdicts.plus(row.verdict());
        outcomes = outcomes.plus(kind.of(row));
        proofs += row.patterns().isPresent() ? 1 : 0;
    }

    public RateKind kind() {
        return kind;
    }

    /** The wins and losses that give the rate: the blind player's games for a blind rate, and otherwise the verdicts. */
    public Tally tally() {
        return outcomes;
    }

    /** The solver's verdicts, whatever the kind of rate. */
    public Tally verdicts() {
        return verdicts;
    }

    /** How many of the losses have a checked proof. */
    public long proofs() {
        return proofs;
    }

    boolean countsHome() {
        return countsHome;
    }

    /** The most cards home, if they are counted. */
    public Optional<HomeTally> home() {
        return countsHome ? Optional.of(home) : Optional.empty();
    }

    /** The blind player's scores, if the rate is a blind one and the rows have them. */
    public Optional<ScoreTally> score() {
        return score;
    }

    /** Whether the rows differ in their conditions. */
    public boolean isMixed() {
        return mixed;
    }

    /** The conditions of the last row, or the usual ones if there has been none. */
    public Conditions conditions() {
        return conditions;
    }

    /** What the player knew, over all rows. */
    public Knowledge knowledge() {
        return knowledge;
    }
}
