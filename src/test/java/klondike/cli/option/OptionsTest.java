package klondike.cli.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import klondike.service.options.Amounts;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.solver.Limits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class OptionsTest {
    private static Limits limits(String flag, String value) {
        return new Options(Map.of(flag.substring(2), value)).limits();
    }

    @ParameterizedTest
    @CsvSource({"500ms, PT0.5S", "10s, PT10S", "10, PT10S", "1.5s, PT1.5S", "10m, PT10M", "2H, PT2H"})
    void aTimeoutKeepsItsUnit(String text, Duration expected) {
        assertThat(limits("--timeout", text).timeout()).contains(expected);
    }

    @ParameterizedTest
    @CsvSource({"50_000, 50000", "2.5k, 2500", "10m, 10000000", "4g, 4000000000", "99999999999g, 9223372036854775807"})
    void aNodeLimitKeepsItsUnit(String text, long expected) {
        assertThat(limits("--max-nodes", text).maxNodes()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"8k, 8192", "8kb, 8192", "10m, 10485760", "10 MB, 10485760", "4g, 4294967296", "1.5gb, 1610612736"})
    void aSizeKeepsItsUnit(String text, long expected) {
        assertThat(Amounts.bytes(klondike.service.options.Option.MEMORY, text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"4g, 2688", "256m, 128", "64m, 8"})
    void theTablesGetTwoThirdsOfWhatTheJvmLeavesOrAtLeastAnEighth(String text, long megabytes) {
        assertThat(limits("--memory", text).memory()).isEqualTo(megabytes << 20);
    }

    @ParameterizedTest
    @CsvSource({"64m, 1", "128m, 5", "2g, 64"})
    void aStudyHasNoMoreThreadsThanItsMemoryHasRoomFor(String memory, int threads) {
        StudyOptions options = CommandLine.populateCommand(new StudyOptions(), "--threads", "64");
        assertThat(options.threadsThatFit(limits("--memory", memory))).isEqualTo(threads);
    }

    @ParameterizedTest
    @CsvSource({"--memory, 512", "--memory, 4s", "--timeout, 0", "--timeout, 4g", "--max-nodes, 0.5"})
    void anAmountThatIsZeroOrHasTheWrongUnitIsRefused(String option, String text) {
        assertThatThrownBy(() -> limits(option, text))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith(option + " takes");
    }
}
