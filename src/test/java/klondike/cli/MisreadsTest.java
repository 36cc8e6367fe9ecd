package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing in a CSV that looks like data or a rule is passed over in silence. A slash stands for a line end here. */
class MisreadsTest {
    private static Run run(String csv, String command) {
        return Run.withInput(csv.replace('/', '\n'), (Object[]) command.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate --from -", "batch --deals -"})
    void aRowAboveTheHeaderIsRefused(String command) {
        Run run = run("My study/1,3,unwinnable/deal,draw,verdict/2,3,winnable/", command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("line 2", "above the header", "line 3");
    }

    @Test
    void aCellBeyondTheHeaderMakesABadRow() {
        Run run = run("deal/1,001/2,,/3,# a note, of mine/", "batch --deals -");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("line 2", "'001'");
        assertThat(run.verdicts()).containsExactly("2,3,winnable", "3,3,winnable");
        assertThat(run("deal,verdict/1,unwinnable,2,winnable/", "rate --from -").err())
                .contains("line 2", "'2'");
    }

    @Test
    void noRowIsReadBelowAHeaderThatStartsInMidLine() {
        Run run = run("deal,draw/2,3/3,3deal,passes/4,1/", "batch --deals -");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("line 3", "second header");
        assertThat(run.verdicts()).containsExactly("2,3,winnable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate --from - --best", "batch --deals -"})
    void aResultRowWithoutItsLineEndGetsANotice(String command) {
        String rows = "deal,verdict,home/2,winnable,52/1,unwinnable,1";
        assertThat(run(rows, command).err()).contains("line 3", "cut short");
        assertThat(run(rows + "/", command).err()).doesNotContain("cut short");
    }

    @ParameterizedTest
    @CsvSource({"draws, 'draws'", "pass, 'pass'", "Pass limit, pass limit", "darw, darw", "draw, second column 'draw'"})
    void aColumnThatIsNotReadIsNamed(String column, String words) {
        assertThat(run("deal,draw," + column + "/2,3,1/", "batch --deals -").err())
                .contains(words);
        assertThat(run(
                                "deal,draw,verdict/2,3,winnable/deal,draw,verdict," + column + "/3,3,winnable,1/",
                                "rate --from -")
                        .err())
                .contains("standard input: line 3", words);
    }

    @Test
    void theDealsMayBeInAColumnCalledSeed() {
        assertThat(run("Seed,Notes/1,from the forum/42,/", "batch --deals -").verdicts())
                .containsExactly("1,3,unwinnable", "42,3,winnable");
        assertThat(run("seed,deal/7,42/", "batch --deals -").verdicts()).containsExactly("42,3,winnable");
        assertThat(run("Seed/seed,verdict/1,unwinnable/", "rate --from -").out())
                .contains("1 unwinnable");
    }

    @Test
    void aNumberInScientificNotationIsReadIfItHasAllItsDigits() {
        Run run = run("deal;draw/3E+00;3E+00/4,20E+01;1,00E+00/1E+02;3/", "batch --deals -");
        assertThat(run.verdicts()).containsExactly("3,3,winnable", "42,1,winnable");
        assertThat(run.err()).contains("line 4", "rounded");
        assertThat(Run.of("check", "3E+00").out()).isEqualTo("winnable\n");
    }

    @Test
    void botsAreKeptApartWithoutAnEndingColumn() {
        String rows = "deal,verdict,blind,bot/2,winnable,won,ann/3,winnable,lost,bob/";
        assertThat(run(rows, "rate --from - --blind").err()).contains("played by bob", "--compare");
    }
}
