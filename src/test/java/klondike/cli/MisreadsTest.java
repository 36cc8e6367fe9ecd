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
    @CsvSource(
            delimiter = '|',
            value = {
                "deal,verdict,home/2,winnable,52/1,unwinnable,1| rate --from - --best| home",
                "deal,verdict,nodes,home/2,winnable,9,52/1,unwinnable,84| rate --from - --best| home",
                "deal,verdict,blind,scoring,score/2,winnable,won,vegas,208/3,winnable,lost,vegas,13| rate --from - --blind| score",
                "verdict,deal/winnable,2/winnable,4| rate --from -| deal",
                "deal,verdict,passes/2,winnable,1/3,winnable,1| rate --from -| passes",
                "deal,draw,passes,verdict/2,3,3,winnable/3,3| batch --deals -| passes"
            })
    void aLastRowIsRefusedIfACutCouldChangeTheAnswer(String rows, String command, String column) {
        Run run = run(rows, command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("line 3", "its " + column + " may have been cut", "add a line end", "--resume");
        assertThat(run(rows + "/", command).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "deal,verdict,home/2,winnable,52/1,unwinnable,1| rate --from -",
                "deal,verdict,home/2,winnable,52/1,unwinnable,1| batch --deals -",
                "deal,verdict,home/2,winnable,52/1,unwinnable,7| rate --from - --best",
                "deal,verdict,home/2,winnable,52/1,unwinnable,\"1\"| rate --from - --best",
                "deal,verdict,home,millis/2,winnable,52,9/1,unwinnable,1,1| rate --from - --best",
                "deal,draw/2,1/3,1| batch --deals -"
            })
    void aLastRowNeedsNoLineEndIfNoCutCouldChangeTheAnswer(String rows, String command) {
        Run run = run(rows, command);
        assertThat(run.status()).isZero();
        assertThat(run.out() + run.err()).contains("2 deals").doesNotContain("cut");
    }

    @ParameterizedTest
    @ValueSource(strings = {"draws", "pass", "darw", "pases", "redeals", "draw_y", "cardsDrawn", "no-back", "rules"})
    void aColumnThatMayBeARuleIsRefused(String column) {
        Run list = run("deal," + column + "/2,1/", "batch --deals -");
        assertThat(list.status()).isEqualTo(2);
        assertThat(list.out()).isEmpty();
        assertThat(list.err()).contains("line 1", "'" + column + "'", "rename");

        Run joined = run("deal,verdict/2,winnable/deal,verdict," + column + "/3,winnable,1/", "rate --from -");
        assertThat(joined.status()).isEqualTo(2);
        assertThat(joined.err()).contains("line 3", "'" + column + "'");
    }

    @ParameterizedTest
    @CsvSource({
        "Pass limit, 9, '2,3,9,winnable'",
        "max_passes, 9, '2,3,9,winnable'",
        "drawCount, 1, '2,1,winnable'",
        "Cards back, no, '2,3,no,winnable'"
    })
    void aPlainNameForARuleIsRead(String column, String value, String row) {
        Run run = run("deal," + column + "/2," + value + "/", "batch --deals -");
        assertThat(run.verdicts()).containsExactly(row);
        assertThat(run.err()).doesNotContain("ignoring");
    }

    @Test
    void twoColumnsForOneRuleMustAgree() {
        Run run = run("deal,draw,draw/2,1,1/3,1,3/", "batch --deals -");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.verdicts()).containsExactly("2,1,winnable");
        assertThat(run.err()).contains("line 3: two columns give draw, as '1' and as '3'");
    }

    @Test
    void theScoringOfAListIsRead() {
        Run run = run("deal,scoring/2,vegas/", "batch --deals - --blind --effort 1");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Vegas scoring", "ask for that scoring");
    }

    @Test
    void anyOtherColumnIsTheUsersOwn() {
        Run run = run("deal,feedback,password,raw,pack/2,a,b,c,d/", "batch --deals -");
        assertThat(run.verdicts()).containsExactly("2,3,winnable");
        assertThat(run.err()).contains("keeping the column 'feedback'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game number;draw/5;1/", "My games/id,note/5,hard/6,/"})
    void aHeaderWithoutADealColumnIsCalledThat(String csv) {
        Run run = run(csv, "batch --deals -");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("no column called deal").hasLineCount(1);
    }

    @Test
    void aFaultOfManyRowsIsToldOnce() {
        Run run = run(
                "deal,draw,verdict/" + "2,3,winnable/".repeat(10_000) + "3,25,winnable/", "batch --deals - --passes 3");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().lines().count()).isEqualTo(5);
        assertThat(run.err()).contains("input_verdict", "line 2: ", "line 10002: the draw", "9,999 more", "line 10001");
    }

    @Test
    void aFlagThatManyRowsNeedIsAskedForOnce() {
        assertThat(run("pysol:1/pysol:2/pysol:3/", "batch --deals -").err())
                .containsOnlyOnce("give --draw 1")
                .contains("2 more");
    }

    @ParameterizedTest
    @CsvSource({"rate --from - --by aces, --by", "rate --from - -b, -b", "rate --from - --report --jsno, --jsno"})
    void anUnknownOptionIsNotTakenForAFile(String command, String option) {
        Run run = run("deal,verdict/", command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Unknown option: '" + option + "'");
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
