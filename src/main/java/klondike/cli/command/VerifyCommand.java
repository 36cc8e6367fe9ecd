package klondike.cli.command;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.ProofFiles;
import klondike.proof.Proof;
import klondike.service.Service;
import klondike.service.options.UserError;
import klondike.service.requests.VerifyRequest;
import klondike.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check proofs that deals are lost, without the solver.",
        sortOptions = false,
        footer = {
            "",
            "Exits with 0 if every proof holds, 1 if one fails and 2 if one is unreadable.",
            "",
            "Examples:",
            "  klondike check 1 --proof 1.proof",
            "  klondike verify 1.proof"
        })
public final class VerifyCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A proof, which may be compressed with gzip; a folder of them; or - for standard input.")
    private List<String> names;

    private int holding;
    private int failing;
    private int unreadable;

    public VerifyCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        for (String name : names) {
            attempt(name, () -> Inputs.proofFiles(name).forEach(file -> attempt(file, () -> verify(file))));
        }
        int files = holding + failing + unreadable;
        if (files > 1) {
            console.err()
                    .println(Words.count(files, "file") + ": " + Words.number(holding) + " verified, "
                            + Words.number(failing) + " failed, " + Words.number(unreadable) + " unreadable");
        }
        return unreadable > 0 ? ExitStatus.BAD_INPUT : failing > 0 ? ExitStatus.REFUTED : ExitStatus.DONE;
    }

    /** Reports a file or folder that cannot be read, so that the rest are still checked. */
    private void attempt(String name, Runnable work) {
        try {
            work.run();
        } catch (UserError wrong) {
            unreadable++;
            console.message(String.valueOf(wrong.getMessage()));
        } catch (OutOfMemoryError full) {
            unreadable++;
            console.message(
                    Inputs.label(name) + ": the proof does not fit in memory; give Java a larger heap with -Xmx");
        }
    }

    private void verify(String file) {
        Proof proof = ProofFiles.read(file, console);
        Optional<String> flaw = new Service().verify(new VerifyRequest(proof)).flaw();
        if (flaw.isPresent()) {
            console.println(Inputs.label(file) + ": fails at " + flaw.get());
            failing++;
        } else {
            console.println(Inputs.label(file) + ": holds, with " + Words.count(proof.patterns(), "pattern")
                    + "; unwinnable at " + proof.position().rulesFromHere() + ": " + proof.position());
            holding++;
        }
    }
}
