package klondike.study.results;

import java.util.Optional;
import klondike.Rules;
import klondike.study.Row;
import klondike.study.Tally;
import klondike.study.csv.RuleColumns;

/** Counts the rows of one run, or of merged result files. Not thread-safe. */
public final class RowCounter {
    private final RateKind kind;
    private final boolean countsHome;
    private HomeTally home = HomeTally.EMPTY;
    private boolean mixed;
    private long proofs;
    private Tally verdicts = Tally.EMPTY;
    private Tally outcomes = Tally.EMPTY;
    private Rules rules = Rules.DRAW_THREE;

    /** Makes a counter, which also adds up the most cards home if {@code countsHome} is set. */
    public RowCounter(RateKind kind, boolean countsHome) {
        this.countsHome = countsHome;
        this.kind = kind;
    }

    public void add(Row row) {
        mixed |= verdicts.deals() > 0
                && !RuleColumns.withoutScoring(rules).equals(RuleColumns.withoutScoring(row.rules()));
        home = home.plus(row);
        verdicts = verdicts.plus(row.verdict());
        outcomes = outcomes.plus(kind.of(row));
        proofs += row.patterns().isPresent() ? 1 : 0;
        rules = row.rules();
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

    /** Whether the rows were played by more than one set of rules. */
    public boolean hasMixedRules() {
        return mixed;
    }

    /** The rules of the last row, or the usual ones if there has been none. */
    public Rules rules() {
        return rules;
    }
}
