package klondike.study.results;

import klondike.Rules;
import klondike.study.Row;
import klondike.study.Tally;

/** Counts the rows of one run, or of merged result files. Not thread-safe. */
public final class RowCounter {
    private final RateKind kind;
    private Tally verdicts = Tally.EMPTY;
    private Tally outcomes = Tally.EMPTY;
    private Rules rules = Rules.DRAW_THREE;

    public RowCounter(RateKind kind) {
        this.kind = kind;
    }

    public void add(Row row) {
        verdicts = verdicts.plus(row.verdict());
        outcomes = outcomes.plus(kind.of(row));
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

    /** The rules of the last row, or the usual ones if there has been none. */
    public Rules rules() {
        return rules;
    }
}
