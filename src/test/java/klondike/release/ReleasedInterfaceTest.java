package klondike.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * A program written against the last release still compiles and runs: every line of {@code api.txt} and {@code
 * commands.txt}, which list what that release offered, is still true. Additions pass.
 *
 * <p>Each run writes today's lists to {@code target/release/}. At a release, once this test passes, copy them over the
 * two in {@code src/test/resources/klondike/release/}. Do not edit those at any other time.
 */
class ReleasedInterfaceTest {
    private static final Pattern COMMAND = Pattern.compile("function _picocli_(klondike\\S*)\\(\\) \\{");
    private static final Pattern FLAGS = Pattern.compile("local (flag|arg)_opts=\"(.*)\"");
    private static final Pattern VALUES = Pattern.compile("local \\w+_option_args=\\((.*)\\) # (\\S+) values");
    private static final Pattern WORD = Pattern.compile("[^\\s'\"]+");

    @Test
    void everyExportedMemberIsUnchanged() throws IOException {
        assertNothingIsGone("api.txt", ExportedApi.lines());
    }

    @Test
    void everyCommandKeepsItsFlagsAndTheirNamedValues() throws IOException, InterruptedException {
        List<String> today = new ArrayList<>();
        String command = "";
        for (String line : completionScript().lines().map(String::strip).toList()) {
            Matcher match;
            if ((match = COMMAND.matcher(line)).matches()) {
                command = match.group(1).replace('_', ' ');
            } else if ((match = FLAGS.matcher(line)).matches()) {
                String value = match.group(1).equals("arg") ? " VALUE" : "";
                for (String flag : words(match.group(2))) {
                    today.add(command + " " + flag + value);
                }
            } else if ((match = VALUES.matcher(line)).matches()) {
                for (String value : words(match.group(1))) {
                    today.add(command + " " + match.group(2) + " " + value);
                }
            }
        }
        assertNothingIsGone("commands.txt", today.stream().sorted().toList());
    }

    /** The shell completion script, which names every command and flag in a form that is simple to read. */
    private static String completionScript() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), "klondike.cli.Main", "completion")
                .redirectErrorStream(true)
                .start();
        String script = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(script).isZero();
        return script;
    }

    private static List<String> words(String quoted) {
        return WORD.matcher(quoted).results().map(word -> word.group()).toList();
    }

    private static void assertNothingIsGone(String name, List<String> today) throws IOException {
        Path written = Files.createDirectories(Path.of("target", "release")).resolve(name);
        Files.write(written, today);
        List<String> released = Files.readAllLines(Path.of("src/test/resources/klondike/release", name));
        assertThat(released).isNotEmpty();
        assertThat(released.stream().filter(line -> !today.contains(line)))
                .as("released lines that are missing from %s", written)
                .isEmpty();
    }
}
