package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.study.Row;

/** {@code --logs}: a folder with a move log for each deal. */
public final class LogFolder {
    private static final Stamp STAMP = Stamp.forText("batch");

    private final Path folder;
    private final Console console;

    /** The folders that had to be made, the innermost first. */
    private final List<Path> made;

    public LogFolder(String name, Console console) {
        this.console = console;
        folder = Inputs.path(name);
        made = Stream.iterate(folder, path -> path != null && Files.notExists(path, NOFOLLOW_LINKS), Path::getParent)
                .toList();
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw UserError.cannot("make the folder", name, failure);
        }
    }

    public Path path() {
        return folder;
    }

    /** Removes the folders that were made for a run that was then refused. One that holds anything stays. */
    public void removeIfNew() {
        made.forEach(path -> path.toFile().delete());
    }

    /** Writes the row's log, if it has one, to a file such as {@code 42-draw3.log} or {@code 42-draw3-passes1-noback.log}. */
    public void save(Row row) {
        row.log().ifPresent(log -> Outputs.write(folder.resolve(fileName(row)), log, STAMP, false, console));
    }

    private static String fileName(Row row) {
        Rules rules = row.rules();
        return stem(row.deal()) + "-draw" + rules.draw()
                + (rules.passes().isPresent() ? "-passes" + rules.passes().getAsInt() : "")
                + (rules.allowsCardsBack() ? "" : "-noback") + ".log";
    }

    /** A seed names its file. A deal that is written out as cards is too long for that, so its hash is used. */
    private static String stem(String deal) {
        return deal.contains("|") ? "deal-" + UUID.nameUUIDFromBytes(deal.getBytes(UTF_8)) : deal.replace(':', '-');
    }
}
