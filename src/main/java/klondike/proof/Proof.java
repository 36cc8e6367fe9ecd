package klondike.proof;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import klondike.Card;
import klondike.Position;
import klondike.Scoring;
import klondike.proof.patterns.CardSets;
import klondike.proof.patterns.Pattern;
import klondike.proof.patterns.PatternList;
import klondike.proof.patterns.PatternText;
import klondike.spelling.Rule;

/**
 * A claim that a position cannot be won, with all that is needed to check it without a search. It is a list of patterns,
 * each of which stands for many positions. The first covers the start, none includes a win, and no move leaves the list.
 *
 * <p>A proof from the solver has been checked. One that has been {@linkplain #read read} has not. Immutable.
 */
public final class Proof {
    private final PatternList list;
    private final IntUnaryOperator lineOfPattern;

    Proof(PatternList list, IntUnaryOperator lineOfPattern) {
        this.list = list;
        this.lineOfPattern = lineOfPattern;
    }

    /**
     * For the solver, and no part of the library's interface.
     *
     * @param list what the prover has built
     * @return the same as a proof
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static Proof of(PatternList list) {
        Objects.requireNonNull(list, "list");
        return new Proof(list, index -> headers(list.game().position()).split("\n").length + 1 + index);
    }

    /**
     * Reads a proof of at most 1 GiB of text and 20,000,000 lines, without checking it.
     *
     * @param text what {@link #write} writes; it is not closed
     * @return the proof
     * @throws ProofFormatException if the text is not a proof, or is too large
     * @throws IOException if it cannot be read
     */
    public static Proof read(Reader text) throws IOException {
        return ProofReader.read(text);
    }

    /** {@return the first line that fails and why, or nothing if the proof holds} */
    public Optional<String> flaw() {
        return list.check()
                .map(failure -> "line " + lineOfPattern.applyAsInt(failure.index()) + " (pattern "
                        + (failure.index() + 1) + "): " + failure.reason());
    }

    /** {@return the position that the proof is about, with its rules} */
    public Position position() {
        return list.game().position();
    }

    /** {@return the number of patterns} */
    public int patterns() {
        return list.patterns().size();
    }

    /** {@return cards that never leave their column or the talon, in any line of play, if the proof holds} There may be more. */
    public List<Card> neverMoved() {
        long unmoved = CardSets.PACK;
        for (Pattern pattern : list.patterns()) {
            unmoved &= pattern.locked() | pattern.exact();
        }
        return cards(unmoved);
    }

    /** {@return cards that never reach a foundation, in any line of play, if the proof holds} There may be more. */
    public List<Card> neverHome() {
        long perhapsHome = 0;
        for (Pattern pattern : list.patterns()) {
            perhapsHome |= pattern.home() | pattern.loose();
        }
        long never = 0;
        for (int suit = 0; suit < CardSets.SUITS.size(); suit++) {
            // A card that never goes home keeps the rest of its suit out too.
            never |= CardSets.suit(suit) & -Long.lowestOneBit(CardSets.suit(suit) & ~perhapsHome);
        }
        return cards(never);
    }

    private static List<Card> cards(long set) {
        return Card.pack().stream()
                .filter(card -> (CardSets.of(card) & set) != 0)
                .toList();
    }

    /**
     * Writes the proof as text.
     *
     * @param out where it goes
     * @throws IOException if it cannot be written
     */
    public void write(Appendable out) throws IOException {
        out.append(headers(position()));
        for (int i = 0; i < patterns(); i++) {
            out.append(PatternText.write(
                            list.game(), list.patterns().get(i), list.links().get(i)))
                    .append('\n');
        }
    }

    private static String headers(Position position) {
        return "proof: 1\ndeal: " + position + "\n"
                + Rule.headers(position.rulesFromHere().withScoring(Scoring.STANDARD));
    }

    @Override
    public String toString() {
        return "a proof of loss in " + patterns() + " patterns";
    }
}
