package klondike.cli.option;

import java.util.Optional;
import klondike.cli.io.Console;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import klondike.cli.io.ProofFiles;
import klondike.cli.print.StopWords;
import klondike.proof.Proof;
import klondike.service.options.Options;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --proof}: where a command writes its proof that a deal is lost. */
public final class ProofOption extends OutputOption {
    @Option(
            names = "--proof",
            paramLabel = "FILE",
            description = "If the deal is lost, write a proof for verify; .gz compresses it, and - is standard output.")
    private @Nullable String file;

    @Override
    @Nullable
    String name() {
        return file;
    }

    /** If a proof was asked for, writes it or says why there is none. */
    public void write(Finding found, Console console) {
        Optional<Proof> proof = found.proof();
        if (file == null) {
            return;
        }
        if (proof.isEmpty()) {
            console.message("no proof was written: "
                    + found.proofStop()
                            .map(StopWords::explain)
                            .orElse(
                                    found.verdict() == Verdict.UNWINNABLE
                                            ? "a proof needs every card"
                                            : "the verdict is " + found.verdict()));
        } else if (takesStandardOutput()) {
            Outputs.printLong(proof.get()::write, console);
        } else {
            ProofFiles.write(Inputs.path(file), proof.get(), console);
        }
    }

    /** Some options, with the one that asks the service for a proof if this was given. */
    public Options addTo(Options options) {
        return isGiven() ? options.with(klondike.service.options.Option.PROOF) : options;
    }
}
