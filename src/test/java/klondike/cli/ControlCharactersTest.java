package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import klondike.cli.io.Console;
import klondike.cli.io.TerminalSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlCharactersTest {
    private static final String RAW = "a\033[2J\007\233\rb";
    private static final String SPELLED = "a\\u001b[2J\\u0007\\u009b\\u000db";
    private static final TerminalSupport COLOUR = new TerminalSupport(true, true, true, true, false);

    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    private Console console(TerminalSupport terminal) {
        return new Console(InputStream.nullInputStream(), written, new PrintStream(written, true, UTF_8), terminal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "solve 42 --%s", "solve 42 --draw %s", "replay %s", "batch --deals %s"})
    void anArgumentIsQuotedWithoutThem(String command) {
        Run run = Run.of((Object[]) command.formatted(RAW).split(" "));
        assertThat(run.out() + run.err()).contains("\\u001b").doesNotContain("\033", "\007", "\233", "\rb");
    }

    @Test
    void aTerminalGetsOurColoursAndNothingElse() {
        Console console = console(COLOUR);
        console.print(RAW);
        console.checkedOut().print(RAW);
        console.err().print(RAW);
        console.show(RAW + " é\tAH");
        assertThat(written.toString(UTF_8)).isEqualTo(SPELLED.repeat(4) + " é\t\033[31mAH\033[0m\n");
    }

    @Test
    void helpKeepsItsStyles() {
        KlondikeCommand.run(console(COLOUR), "--help");
        assertThat(written.toString(UTF_8)).contains("\033[1m").doesNotContain("\\u001b");
    }

    @Test
    void aPipeGetsDataExactlyAndLinesForPeopleEscaped() {
        Console console = console(TerminalSupport.NONE);
        console.print(RAW);
        console.checkedOut().print(RAW);
        console.println(RAW);
        assertThat(written.toString(UTF_8)).isEqualTo(RAW + RAW + SPELLED + "\n");
    }
}
