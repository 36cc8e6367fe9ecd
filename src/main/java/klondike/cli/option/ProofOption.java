package klondike.cli.option;

import java.nio.file.Path;
import java.util.Optional;
import klondike.Position;
import klondike.cli.io.Console;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import klondike.cli.io.ProofFiles;
import klondike.cli.print.StopWords;
import klondike.proof.Proof;
import klondike.solver.ProofResult;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --proof}: where a command writes its proof that a deal is lost. */
public final class ProofOption {
    @Option(
            names = "--proof",
            paramLabel = "FILE",
            description = "If the deal is lost, write a proof for verify; .gz compresses it, and - is standard output.")
    private @Nullable String file;

    public boolean isGiven() {
        return file != null;
    }

    /** Whether standard output is to hold the proof and nothing else. */
    public boolean takesStandardOutput() {
        return Inputs.STANDARD.equals(file);
    }

    /** Call this before standard input is read and closed, so that a file which is redirected to it is noticed. */
    public void checkWritable() {
        if (file != null && !takesStandardOutput()) {
            Outputs.checkWritable(Inputs.path(file));
        }
    }

    /** For a verdict from another search: if a proof is asked for and it is a loss, proves it. False if a limit ran out. */
    public boolean proveAndWrite(Solver solver, Position position, Verdict verdict, Console console) {
        if (!isGiven()) {
            return true;
        }
        if (verdict != Verdict.UNWINNABLE) {
            reportNone("the verdict is " + verdict, console);
            return true;
        }
        ProofResult proved = solver.prove(position);
        if (proved.result() instanceof Result.Winnable) {
            throw new IllegalStateException("two searches disagree on whether this can be won: " + position);
        }
        if (proved.result() instanceof Result.Unknown unknown) {
            reportNone(StopWords.explain(unknown.stop()), console);
            return false;
        }
        write(proved, console);
        return proved.proof().isPresent();
    }

    private static void reportNone(String reason, Console console) {
        console.message("no proof was written: " + reason);
    }

    /** Writes the proof, or says why there is none. */
    public void write(ProofResult proved, Console console) {
        Optional<Proof> proof = proved.proof();
        if (proof.isEmpty()) {
            reportNone(
                    proved.stop()
                            .map(StopWords::explain)
                            .orElse("the verdict is " + proved.result().verdict()),
                    console);
        } else if (takesStandardOutput()) {
            Outputs.printLong(proof.get()::write, console);
        } else {
            ProofFiles.write(path().orElseThrow(), proof.get(), console);
        }
    }

    /** The file, unless it is standard output. */
    public Optional<Path> path() {
        return Optional.ofNullable(file).filter(name -> !takesStandardOutput()).map(Inputs::path);
    }
}
