package klondike.wording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The program's name and version. The build writes them to a resource, since a module has no manifest to ask. */
public final class Version {
    private Version() {}

    /** Such as "klondike 1.3.0". */
    public static String text() {
        try (InputStream bytes = Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
            return new String(bytes.readAllBytes(), UTF_8).strip();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
