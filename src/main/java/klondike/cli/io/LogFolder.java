package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import klondike.format.text.RulesText;
import klondike.study.Row;

/** {@code --logs}: a folder with a move log for each deal. */
public final class LogFolder {
    private static final Stamp STAMP = Stamp.forText("batch");

    private final Path folder;
    private final Console console;

    public LogFolder(String name, Console console) {
        this.console = console;
        folder = Inputs.path(name);
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw UserError.cannot("make the folder", name, failure);
        }
    }

    public Path path() {
        return folder;
    }

    /** Writes the row's log, if it has one, to a file such as {@code 42-draw3.log}. */
    public void save(Row row) {
        row.log().ifPresent(log -> Outputs.write(folder.resolve(fileName(row)), log, STAMP, false, console));
    }

    private static String fileName(Row row) {
        StringBuilder name = new StringBuilder(stem(row.deal()));
        RulesText.settings(row.rules())
                .forEach((rule, value) -> name.append('-').append(rule).append(value));
        return name + ".log";
    }

    /** A seed names its file. A deal that is written out as cards is too long for that, so its hash is used. */
    private static String stem(String deal) {
        return deal.contains("|") ? "deal-" + UUID.nameUUIDFromBytes(deal.getBytes(UTF_8)) : deal.replace(':', '-');
    }
}
