package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples are true. */
class DocsTest {
    private static final String IMPORTS =
            "import klondike.*; import klondike.advice.*; import klondike.deal.*; import klondike.format.*; import klondike.proof.*;"
                    + " import klondike.solver.*; import klondike.study.*; import java.io.*; import java.time.*; import java.util.*;";

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of("README.md", "RESULTS.md", "deals/README.md")
                                    .map(Path::of),
                            docs.filter(Files::isRegularFile).sorted())
                    .toList();
        }
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> blocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        for (Path page : pages()) {
            blocks.addAll(matches("(?s)```" + language + "\n(.*?)```", Files.readString(page)));
        }
        return blocks;
    }

    static List<String> java() throws IOException {
        return blocks("java").stream().filter(code -> !isProgram(code)).toList();
    }

    /** Whether an example is a whole source file, and not just statements. */
    private static boolean isProgram(String code) {
        return code.contains("public static void main");
    }

    static List<String> console() throws IOException {
        return blocks("console");
    }

    static List<String> dealsAndLogs() throws IOException {
        return blocks("(?:deal|log)");
    }

    @ParameterizedTest
    @MethodSource("java")
    void javaPrintsWhatItsCommentsSay(String code) throws Exception {
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                IMPORTS + " public class Example { public static void run(List<Object> out) throws Exception {\n"
                        + code.replace("System.out.println", "out.add") + "}}");
        assertEquals(
                0,
                ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()));
        List<Object> printed = new ArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Example").getMethod("run", List.class).invoke(null, printed);
        }
        assertEquals(
                matches("; // (.*)", code),
                printed.stream().map(String::valueOf).toList());
    }

    @Test
    void theOnlyWholeProgramIsTheOneThatContinuousIntegrationRuns() throws IOException {
        assertThat(blocks("java").stream().filter(DocsTest::isProgram))
                .singleElement()
                .asString()
                .contains("class Greedy");
    }

    @ParameterizedTest
    @MethodSource("console")
    void commandsPrintWhatIsShown(String example) {
        for (String command : example.substring(2).split("(?m)^\\$ ", -1)) {
            List<String> lines = command.lines().toList();
            Run run = Run.of(Stream.of(lines.get(0).split(" "))
                    .skip(1)
                    .map(word -> word.matches("\\w+\\.(csv|log|proof)") ? folder.resolve(word) : word)
                    .toArray());
            assertTrue(run.status() <= 1, run.err());
            if (lines.size() > 1) {
                String expected = lines.stream()
                        .skip(1)
                        .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                        .collect(Collectors.joining());
                assertTrue(run.out().replace(folder + "/", "").matches(expected), run.out());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dealsAndLogs")
    void everyDealAndLogIsRead(String text) {
        Run run = Run.withInput(text, "deal", "-");
        assertEquals(0, run.status(), run.err());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) throws IOException {
        assertEquals(
                List.of(),
                matches("\\]\\((?!http)([^)#]+)", Files.readString(page)).stream()
                        .filter(link -> Files.notExists(page.resolveSibling(link)))
                        .toList());
    }
}
