package klondike.deal;

import java.util.Objects;
import java.util.Optional;
import klondike.Position;
import klondike.Rules;
import org.jspecify.annotations.Nullable;

/** A position to start from, and the seed that dealt it if that is known. Immutable. */
public final class Deal {
    private final @Nullable Seed seed;
    private final Rules rules;

    /** Dealt from the seed on first use. No lock is needed, as threads that both deal it get equal, immutable positions. */
    private @Nullable Position position;

    private Deal(@Nullable Seed seed, Rules rules, @Nullable Position position) {
        this.seed = seed;
        this.rules = Objects.requireNonNull(rules, "rules");
        this.position = position;
    }

    /**
     * {@return the deal of a seed}
     *
     * @param seed the seed
     * @param rules the rules that it is to be played by
     */
    public static Deal of(Seed seed, Rules rules) {
        return new Deal(Objects.requireNonNull(seed, "seed"), rules, null);
    }

    /**
     * {@return a deal with no seed}
     *
     * @param position an opening or any other position
     */
    public static Deal of(Position position) {
        return new Deal(null, position.rulesFromHere(), position);
    }

    /**
     * {@return the same cards, and the same seed, under other rules}
     *
     * @param rules the rules
     */
    public Deal withRules(Rules rules) {
        return seed == null ? of(position().withRules(rules)) : of(seed, rules);
    }

    /** {@return the seed, if the deal was given by one} */
    public Optional<Seed> seed() {
        return Optional.ofNullable(seed);
    }

    /** {@return the cards and the rules} */
    public Position position() {
        Position dealt = position;
        if (dealt == null) {
            dealt = Objects.requireNonNull(seed).deal(rules);
            position = dealt;
        }
        return dealt;
    }

    /** {@return the rules that it is to be played by} In a game under way, their pass limit is the passes that are left. */
    public Rules rules() {
        return rules;
    }

    /** {@return the canonical name: the seed's if there is one, and else the deal line or position line} */
    public String name() {
        return seed == null ? position().toString() : seed.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Deal deal
                && Objects.equals(seed, deal.seed)
                && position().equals(deal.position());
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed, position());
    }

    @Override
    public String toString() {
        return name();
    }
}
