package klondike.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Move;
import klondike.advice.Difficulty;
import klondike.cli.image.PictureDecoder;
import klondike.format.Code;
import klondike.format.GameReader;
import klondike.service.json.Protocol;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Every door keeps the one contract. JSON is written here with ' for ". */
class ContractTest {
    private final Protocol protocol = new Protocol(PictureDecoder::fromBase64, notice -> {}, bug -> {
        throw new AssertionError(bug);
    });

    private String ask(Object command, String keys) {
        return protocol.reply(("{'command':'" + command + "'," + keys + "}").replace('\'', '"'))
                .replace('"', '\'');
    }

    @Test
    void theTypeScriptTypesAreThoseOfTheContract() throws IOException {
        assertIsGenerated(Path.of("web/src/messages.ts"), Contract.typeScript());
    }

    @Test
    void thePythonFunctionsAreThoseOfTheContract() throws IOException {
        assertIsGenerated(Path.of("python/src/klondike/_questions.py"), PythonContract.questions());
    }

    @Test
    void thePythonRepliesAreThoseOfTheContract() throws IOException {
        assertIsGenerated(Path.of("python/src/klondike/replies.py"), PythonContract.replies());
    }

    private static void assertIsGenerated(Path file, String text) throws IOException {
        Path generated = Files.writeString(Path.of("target").resolve(file.getFileName()), text);
        assertThat(file)
                .as("copy %s over it", generated)
                .hasSameTextualContentAs(generated, java.nio.charset.StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @EnumSource(Question.class)
    void aRequestTakesTheOptionsOfItsQuestionAndNoOthers(Question question) {
        String deal = question.subject().isPresent() ? "" : "'deal':'no deal',";
        Stream.of(Question.values()).flatMap(other -> other.options().stream()).forEach(option -> {
            boolean isTaken =
                    question.options().stream().anyMatch(own -> own.key().equals(option.key()));
            String reply = ask(question, deal + "'" + option.key() + "':" + (option.isSwitch() ? "true" : "1"));
            assertThat(reply.contains("unknown key") || reply.contains("is refused") && !isTaken)
                    .as(reply)
                    .isEqualTo(!isTaken);
            assertThat(reply).doesNotContain("--");
        });
    }

    @Test
    void theManualListsEveryCode() throws IOException {
        assertThat(Files.readString(Path.of("docs/serve.md")))
                .contains(Stream.of(Code.values()).map(code -> "`" + code + "`").toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            check; 'deal':42,'played':['KS 1>F']; 'code':'illegal-move','key':'played','move':1,'problem':'KS is not face up
            check; 'deal':'deal: 42\\nKS 1>F'; 'code':'illegal-move','key':'deal','line':2
            check; 'deal':42,'played':['draw','jump']; 'code':'bad-input','key':'played','move':2
            check; 'deal':'9D AS JC 6D JH AH JD','played':['draw']; 'code':'needs-cards','key':'played'
            solve; 'deal':'9D AS JC 6D JH AH JD'; 'code':'needs-cards','key':'deal'
            check; 'deal':'pysol:7'; 'code':'needs-draw','key':'draw'
            check; 'deal':'1\\n2'; 'code':'many-deals','key':'deal','line':2
            check; 'deal':42,'timeout':'soon'; 'code':'bad-option','key':'timeout'
            solve; 'deal':42,'quick':true,'shortest':true; 'error':'give 'quick' or 'shortest', not both','code':'bad-option'
            check; 'dael':42; 'code':'bad-request','problem'
            verify; 'proof':'QED'; 'code':'bad-input','key':'proof'
            read; 'picture':'table.png'; 'code':'bad-input','key':'picture','problem':'the picture is not in base64
            read; 'picture':'QUJD'; 'error':'this is not a picture
            read; 'picture':'','stock':25; 'code':'bad-option','key':'stock'
            read; 'stock':3; 'code':'bad-option','key':'picture'
            read; 'picture':'','deal':42; 'code':'bad-request'
            hint; 'deal':42,'effort':1,'max-nodes':9; 'noticeDetails':[{'code':'ignored','key':'max-nodes'
            """)
    void anErrorOrANoticeHasItsCodeAndItsFacts(String command, String keys, String facts) {
        assertThat(ask(command, keys)).contains(facts);
    }

    @Test
    void movesComeAsDataToo() {
        assertThat(ask("position", "'deal':'KS QH | | KH | | | | | KD | QD JD | QS JH TD KC','passes':2"))
                .contains(
                        "{'text':'KS 1>2','card':'KS','from':1,'to':2,'count':2}",
                        "{'text':'KD W>2','card':'KD','from':'waste','to':2,'count':1}",
                        "{'text':'QS F>3','card':'QS','from':'foundation','to':3,'count':1}",
                        "{'text':'draw','from':'stock','to':'waste','count':2}");
        assertThat(ask("solve", "'deal':42"))
                .containsPattern("'steps':\\[\\{'text':'AD 6>F'.*'recycle','from':'waste','to':'stock','count':\\d");
    }

    @Test
    void aPeekGivesEachLegalMoveTheVerdictOfItsPosition() throws IOException {
        String log = Files.readString(Path.of("deals/lost.log"));
        Game game = new GameReader().replay(log).game();
        String deal =
                "'deal':'" + game.restart().play(game.moves().subList(0, 21)).position() + "'";
        String reply = ask("hint", deal + ",'peek':true,'all':true");
        assertThat(reply).contains("{'line':['4D W>7'],'chance':0.0,'verdict':'unwinnable'");
        for (Move move :
                game.restart().play(game.moves().subList(0, 21)).position().legalMoves()) {
            String verdict =
                    ask("check", deal + ",'played':['" + move + "']").replaceFirst(".*('verdict':'\\w+').*", "$1");
            assertThat(reply).containsPattern("\\{'line':\\['" + move + "'],'chance':[01].0," + verdict);
        }
    }

    @Test
    void aPeekDoesNotGuessTheCardThatAMoveTurns() {
        assertThat(ask("hint", "'deal':'9D AS JC 6D JH AH JD','peek':true,'all':true,'max-nodes':100"))
                .contains("{'line':['AS 2>F'],'chance':null,'verdict':'unknown'");
    }

    @Test
    void aGoalMayNameACardThatHasNotBeenSeen() {
        assertThat(ask("position", "'deal':'9D AS JC 6D JH AH JD','goal':'2S,3D'"))
                .containsPattern("'start':'deal: 9D \\| \\?\\? AS[^']*goal: 2S,3D");
    }

    @Test
    void anyDealCanBeRated() {
        assertThat(ask("check", "'deal':'" + Fixtures.seed(42, 1) + "','draw':1,'difficulty':true"))
                .contains("'difficulty':" + Difficulty.of(Fixtures.seed(42, 1)) + "}");
        assertThat(ask("check", "'deal':'9D AS JC 6D JH AH JD','difficulty':true"))
                .contains("needs-cards");
    }

    @Test
    void analyseAndVerifyCanBeAsked() throws IOException {
        String log =
                Files.readString(Path.of("deals/lost.log")).replace("\n", "\\n").replace("'", "");
        assertThat(ask("analyse", "'deal':'" + log + "'")).contains("'lastWinnable':21,'firstLost':22,'decided':true");
        String proof = ask("check", "'deal':15,'proof':true").replaceFirst(".*('proof':'.*').*", "$1");
        assertThat(ask("verify", proof))
                .contains("'holds':true", Fixtures.seed(15, 3).toString());
        assertThat(ask(
                        "verify",
                        ask("check", "'deal':1,'proof':true")
                                .replaceFirst(".*('proof':'.*').*", "$1")
                                .replace("* > 2\\n", "* >\\n")
                                .replaceFirst("# written.*\\\\n", "")))
                .contains("'holds':false,'flaw':");
    }

    @Test
    void aMistypedCardIsCorrectedInTheDealAndInEveryMove() {
        String game =
                "'deal':'9D | 4C AS | ?? ?? JC | ?? ?? ?? 6D | ?? ?? ?? ?? JH | ?? ?? ?? ?? ?? AH | ?? ?? ?? ?? ?? ?? JD | "
                        + "?? ".repeat(24) + "','played':['AS 2>F']";
        assertThat(ask("position", game + ",'fix':'AS AC'"))
                .contains("'played':['AC 2>F']", "'start':'deal: 9D | 4C AC |");
        assertThat(ask("position", game + ",'fix':'AS 2C'")).contains("'code':'illegal-move','key':'played','move':1");
        assertThat(ask("position", game + ",'fix':'KC AS'")).contains("KC has not been seen", "'key':'fix'");
    }
}
