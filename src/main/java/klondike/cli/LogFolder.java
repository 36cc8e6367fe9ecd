package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import klondike.study.Row;

/** {@code --logs}: a folder with a move log for each deal. */
final class LogFolder {
    private final Path folder;

    LogFolder(String name) {
        folder = Inputs.path(name);
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw UserError.cannot("make the folder", name, failure);
        }
    }

    void keep(Row row) {
        row.log()
                .ifPresent(log -> Outputs.write(folder.resolve(stem(row.deal()) + "-draw" + row.draw() + ".log"), log));
    }

    /** A seed is its own file name. Cards are too long for one, so they go by a hash. */
    private static String stem(String deal) {
        return deal.contains("|") ? "deal-" + UUID.nameUUIDFromBytes(deal.getBytes(UTF_8)) : deal.replace(':', '-');
    }
}
