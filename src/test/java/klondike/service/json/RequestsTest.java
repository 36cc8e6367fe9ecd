package klondike.service.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import klondike.cli.image.PictureDecoder;
import klondike.proof.Proof;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The board, the state and the other parts of a reply that spare a client the rules. JSON is written here with ' for ". */
class RequestsTest {
    private static final String COLUMNS =
            "'columns':[{'down':[],'up':['KS']},{'down':['JD'],'up':['QH']},{},{},{},{},{}]";
    private static final String ENDGAME =
            "{" + COLUMNS + ",'stock':['QD','KH'],'waste':['KD'],'foundations':['QS','JH','TD','KC']}";

    private final Protocol protocol = new Protocol(PictureDecoder::fromBase64, notice -> {}, bug -> {
        throw new AssertionError(bug);
    });

    private String ask(String command, String deal, String keys) {
        String request = "{'command':'" + command + "','deal':" + deal + (keys.isEmpty() ? "" : ",") + keys + "}";
        return protocol.reply(request.replace('\'', '"')).replace('"', '\'');
    }

    private static String state(String reply) {
        return reply.replaceFirst(".*'state':('.*?').*", "$1");
    }

    private static String board(String reply) {
        return reply.replaceFirst(".*'board':(.*),'state'.*", "$1");
    }

    @Test
    void aBoardIsWhatThePlayerSees() {
        assertThat(ask("position", ENDGAME, "'passes':3,'played':['draw']"))
                .contains("'position':'KS | <JD> QH | | | | | | KD QD KH | | QS JH TD KC'")
                .contains(
                        "'legal':['KS 1>F',",
                        "'movesInWords':['KS from column 1 to its foundation',",
                        "'turn the waste back into the stock']")
                .contains(
                        "'board':{'columns':[{'down':[],'up':['KS']},{'down':[null],'up':['QH']},{'down':[],'up':[]},")
                .contains(
                        "'stock':[],'waste':['KD','QD','KH'],'foundations':['QS','JH','TD','KC'],'passesLeft':3,'learnt':[]}");
    }

    @Test
    void aBoardNeedsOnlyItsColumns() {
        String opening = ask("position", "'9D AS JC 6D JH AH JD'", "");
        assertThat(ask("position", board(opening).replaceFirst(",'stock.*", "}"), ""))
                .isEqualTo(opening);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'KH'];  'KS'];  1 card repeated: KS
            'KH'];  'KH',null];  the count of <??> is 1
            ['QH'];  [null];  expected a card
            'waste';  'talon';  unknown key 'talon'
            {},{}]; {}]; found 6
            'KC']; 'KC'],'passesLeft':0; from 1 up
            'KC']; 'KC'],'passesLeft':4; 4 passes left, but 3 passes
            """)
    void aWrongBoardIsRefusedWithItsCause(String right, String wrong, String cause) {
        assertThat(ask("position", ENDGAME.replace(right, wrong), "'passes':3")).contains("'error':'deal: ", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'draw':3", "'draw':5,'passes':3,'no-back':true", "'draw':1,'passes':2,'scoring':'vegas'"})
    void aStateStandsForAllTheMovesBeforeIt(String rules) {
        String keys = rules + ",'unseen-stock':true";
        Random random = new Random(1);
        List<String> played = new ArrayList<>();
        String reply = ask("position", "42", keys);
        for (int i = 0; i < 70 && !reply.contains("'legal':[]"); i++) {
            List<String> legal =
                    List.of(reply.replaceFirst(".*'legal':\\[(.*?)].*", "$1").split(",", -1));
            played.add(legal.get(random.nextBoolean() ? legal.size() - 1 : random.nextInt(legal.size())));
            reply = ask("position", state(reply), "'unseen-stock':true,'played':[" + played.get(i) + "]");
            // A state does not say which seed gave its cards, and the keys from "start" on name the deal.
            assertThat(reply)
                    .startsWith(
                            ask("position", "42", keys + ",'played':" + played).split("'start'", -1)[0]);
            assertThat(board(ask("position", board(reply), keys))).isEqualTo(board(reply));
        }
        assertThat(played).contains("'recycle'");
        assertThat(ask("hint", state(reply), keys + ",'effort':4"))
                .isEqualTo(ask("hint", "42", keys + ",'effort':4,'played':" + played));
    }

    /** A state is a stored format, so this text must be read by every later release. */
    @Test
    void aStateOfTheFirstVersionIsReadWhole() {
        String state = "'state1.3.2.yes.standard.1.170.1.KS-jdQH-xxKC-----KD-xxQD-QSJHTDJC'";
        assertThat(ask("position", state, ""))
                .contains("'position':'KS | <JD> QH | <??> KC | | | | | KD | ?? QD | QS JH TD JC'", "'score':170")
                .contains("'stock':[null,null]", "'passesLeft':1", "'learnt':['JD']");
        assertThat(ask("position", state, "'draw':1")).contains("says draw 3");
        assertThat(ask("position", state.replace("state1", "state3"), "")).contains("latest that is read is state2");
        for (int length = 8; length < state.length() - 1; length++) {
            assertThat(ask("position", state.substring(0, length) + "'", "")).contains("cut short");
        }
    }

    @Test
    void aLossComesWithItsReasonAndItsProof() throws IOException {
        String reply = ask("solve", "15", "'proof':true");
        assertThat(reply).contains("'reason':'JS in column 6 can never move:");
        Proof proof = Proof.read(
                new StringReader(reply.replaceFirst(".*'proof':'(.*)'.*", "$1").replace("\\n", "\n")));
        assertThat(proof.flaw()).isEmpty();
        assertThat(proof.position()).isEqualTo(Fixtures.seed(15, 3));
        assertThat(ask("solve", "15", "") + ask("solve", "42", "'proof':true,'quick':true"))
                .doesNotContain("'proof'");
    }

    @Test
    void dealListsWinnableSeedsOrGivesAText() {
        assertThat(ask("deal", "21915000", "'winnable':2,'difficulty':'85..100'"))
                .matches("\\{'id':null,'deals':\\[\\{'deal':'21915003','difficulty':\\d+},\\{[^{]*}]}");
        assertThat(ask("deal", "1", "'format':'line'")).isEqualTo("{'id':null,'text':'" + Fixtures.SEED_1 + "'}");
        assertThat(ask("deal", "4294967295", "'winnable':2")).endsWith("'cutShort':true}");
        assertThat(ask("deal", "1", "'winnable':10001")).contains("at most 10,000");
        assertThat(ask("deal", "1", "'format':'pdf'")).contains("board, line");
    }

    @Test
    void aClientNamesTheCardsThatAMoveTurnsAndNeedsNoRules() {
        assertThat(ask("position", "'9D AS JC 6D JH AH JD'", ""))
                .contains(
                        "'legal':['AS 2>F','AH 6>F','draw']",
                        "'turns':[[0],[14],[21,22,23]]",
                        "'start':'deal: 9D | ?? AS | ?? ?? JC |",
                        "'finish':[]");
        assertThat(ask("position", "'deal: 42\\nAD>F'", "'played':['draw']"))
                .contains(
                        "'start':'deal: 42\\ndraw: 3\\n'",
                        "'played':['AD 6>F','draw']",
                        "'log':'deal: 42\\ndraw: 3\\nAD 6>F\\ndraw\\nresult: unfinished");

        assertThat(ask("position", "'KS QH | KH | | | | | | | | QS JH KD KC'", ""))
                .contains("'finish':['QH 1>F','K");
    }
}
