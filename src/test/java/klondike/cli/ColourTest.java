package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColourTest {
    @ParameterizedTest
    @CsvSource({"'', true", "1, false"})
    void aTerminalShowsRedCardsInRedUnlessNoColorIsSet(String noColor, boolean coloured)
            throws IOException, InterruptedException {
        ProcessBuilder command = Run.process(List.of("-Dklondike.terminals=012"), "deal", 42);
        command.environment().putAll(Map.of("TERM", "xterm", "NO_COLOR", noColor));
        Process process = command.start();
        String board = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isZero();
        assertThat(board.contains("\u001B[31m")).as(board).isEqualTo(coloured);
    }
}
