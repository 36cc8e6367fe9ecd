package klondike.solver;

import java.util.Optional;
import klondike.proof.Proof;
import org.jspecify.annotations.Nullable;

/** The answer for one position, with a proof if it is lost. Immutable. */
public final class ProofResult {
    private final Result result;
    private final @Nullable Proof proof;
    private final @Nullable Stop stop;

    ProofResult(Result result, @Nullable Proof proof, @Nullable Stop stop) {
        this.result = result;
        this.proof = proof;
        this.stop = stop;
    }

    /** {@return what {@link Solver#solve} gives} Its nodes include those of the proof, where each pattern counts as one. */
    public Result result() {
        return result;
    }

    /** {@return the proof, which has been checked, if the position is lost and no limit ran out} */
    public Optional<Proof> proof() {
        return Optional.ofNullable(proof);
    }

    /** {@return what stopped the prover, if the position is lost and there is no proof} */
    public Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    @Override
    public String toString() {
        return proof == null ? result.toString() : result + ", by " + proof;
    }
}
