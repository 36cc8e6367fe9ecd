package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.Scoring;
import klondike.proof.Proof;
import klondike.spelling.Rule;
import klondike.study.Row;

/** {@code --logs} or {@code --proofs}: a folder with a file for each deal. */
public final class OutputFolder {
    private static final Stamp STAMP = Stamp.forText("batch");

    private final Path folder;
    private final Console console;

    /** The folders that had to be made, the innermost first. */
    private final List<Path> made;

    public OutputFolder(String name, Console console) {
        this.console = console;
        folder = Inputs.path(name);
        made = Stream.iterate(folder, path -> path != null && Files.notExists(path, NOFOLLOW_LINKS), Path::getParent)
                .toList();
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw FileErrors.cannot("make the folder", name, failure);
        }
    }

    public Path path() {
        return folder;
    }

    /** Removes the folders that were made for a run that was then refused. One that holds anything stays. */
    public void removeIfNew() {
        made.forEach(path -> path.toFile().delete());
    }

    /** Writes the row's log, if it has one, to a file such as {@code 42-draw3.log} or {@code 42-draw3-passes1-vegas.log}. */
    public void saveLog(Row row) {
        row.log().ifPresent(log -> Outputs.write(logFile(row), out -> out.append(log), STAMP, false, console));
    }

    public boolean lacksLog(Row row) {
        return Files.notExists(logFile(row));
    }

    public boolean lacksProof(Row row) {
        return Files.notExists(proofFile(row));
    }

    private Path logFile(Row row) {
        // A pass limit always hides the stock, and is in the name already.
        boolean unseen = row.hasUnseenStock() && row.rules().passes().isEmpty();
        return file(row.deal(), row.rules(), unseen ? "-unseen.log" : ".log");
    }

    private Path proofFile(Row row) {
        return file(row.deal(), row.rules().withScoring(Scoring.STANDARD), ".proof");
    }

    /** Writes a proof to a file such as {@code 1-draw3.proof}. Threads take turns, since a list may have a deal twice. */
    public synchronized void saveProof(Row row, Proof proof) {
        ProofFiles.write(proofFile(row), proof, console);
    }

    private Path file(String deal, Rules rules, String ending) {
        return folder.resolve(Rule.stated(rules).stream()
                .map(rule -> "-" + rule.inFileName(rules))
                .collect(Collectors.joining("", stem(deal), ending)));
    }

    /** A seed names its file. A deal that is written out as cards is too long for that, so its hash is used. */
    private static String stem(String deal) {
        return deal.contains("|") ? "deal-" + UUID.nameUUIDFromBytes(deal.getBytes(UTF_8)) : deal.replace(':', '-');
    }
}
