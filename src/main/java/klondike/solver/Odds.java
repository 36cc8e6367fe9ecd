package klondike.solver;

import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Move;
import klondike.engine.exact.Certainty;
import org.jspecify.annotations.Nullable;

/** What can be proved of a position in which some cards are unknown. Every way in which they can lie is equally likely. Immutable. */
public final class Odds {
    private final @Nullable Fraction chance;
    private final List<Move> line;
    private final List<Card> neverMoved;
    private final boolean atStandstill;
    private final boolean depends;
    private final long nodes;
    private final @Nullable Stop stop;

    /** Copies what it needs of a certainty, which holds the whole table of its search. */
    Odds(@Nullable Certainty certainty, boolean depends, long nodes, @Nullable Stop stop) {
        chance = certainty == null ? null : new Fraction(certainty.wins(), certainty.arrangements());
        line = certainty == null ? List.of() : certainty.line();
        neverMoved = certainty == null ? List.of() : certainty.deadlock();
        atStandstill = certainty != null && certainty.turnsNothing();
        this.depends = depends;
        this.nodes = nodes;
        this.stop = stop;
    }

    /**
     * For the blind player, and no part of the library's interface.
     *
     * @param certainty what the engine has proved
     * @return the same as odds
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static Odds of(Certainty certainty) {
        return new Odds(certainty, certainty.wins() > 0 && certainty.wins() < certainty.arrangements(), 0, null);
    }

    /**
     * {@return winnable if one way of playing wins however the unknown cards lie, without seeing them first; unwinnable if the
     * game is lost however they lie; and otherwise unknown}
     */
    public Verdict verdict() {
        return chance == null || depends ? Verdict.UNKNOWN : chance.wins() == 0 ? Verdict.UNWINNABLE : Verdict.WINNABLE;
    }

    /** {@return whether it is proved that the game can be won as the cards may lie, but not for sure} */
    public boolean dependsOnUnknownCards() {
        return depends;
    }

    /** {@return the chance that the best strategy wins, if that is known exactly} */
    public Optional<Fraction> chance() {
        return Optional.ofNullable(chance);
    }

    /** {@return the best strategy's next moves, if it is known and can win} Only the last of them may turn an unknown card. */
    public List<Move> line() {
        return line;
    }

    /** {@return known cards that block each other for good, if the game is lost because of them} */
    public List<Card> neverMoved() {
        return neverMoved;
    }

    /** {@return whether the game is lost because no line of play turns an unknown card in a column, or lets one be played} */
    public boolean isAtStandstill() {
        return atStandstill;
    }

    /** {@return the nodes searched, as {@link Limits#maxNodes} counts them} */
    public long nodes() {
        return nodes;
    }

    /** {@return the limit that ran out, if one did and nothing is settled} The search may also give up by itself. */
    public Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    @Override
    public String toString() {
        return verdict() + chance().map(fraction -> ", " + fraction).orElse("");
    }
}
