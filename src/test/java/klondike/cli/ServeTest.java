package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import klondike.Game;
import klondike.Move;
import klondike.format.GameReader;
import klondike.format.Replay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests are written here with ' for ", to spare the backslashes. */
class ServeTest {
    private static final String CHECK = "{'id':2,'command':'check','deal':'42'}";
    private static final String ENDGAME = "KS | <JD> <KC> QH JS | | | | | | TD KD QS | QD KH | TS JH 9D QC";

    private static List<String> serve(String... requests) {
        Run run = Run.withInput(String.join("\n", requests).replace('\'', '"'), "serve");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).doesNotContain("internal error");
        return run.out().lines().toList();
    }

    private static void assertRefused(String request, String id, String words) {
        List<String> replies = serve(request, CHECK);
        assertThat(replies).hasSize(2).endsWith(serve(CHECK).get(0));
        assertThat(replies.get(0)).startsWith("{\"id\":" + id + ",\"error\":\"").contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            check; 1;  --draw 3;                       'draw':3
            check; 42; --passes 2 --no-back;           'passes':2,'no-back':true
            check; 42; --max-nodes 5;                  'max-nodes':5,'no-back':false,'timeout':null
            solve; 42; --quick --draw 1;               'quick':true,'draw':'1','json':true
            solve; 1;  --memory 256m;                  'memory':'256m'
            solve; 1;  --best --scoring vegas;         'best':true,'scoring':'vegas'
            hint;  42; --peek;                         'peek':true
            hint;  42; --effort 8 --unseen-stock;      'effort':8,'unseen-stock':true
            """)
    void aReplyIsTheIdAndTheCommandsJson(String command, String deal, String flags, String keys) {
        String json = Run.of((Object[]) (command + " " + deal + " --json " + flags).split(" "))
                .out();
        String request = "{'id':7,'command':'%s','deal':%s,%s}".formatted(command, deal, keys);
        String expected = "{\"id\":7," + json.strip().substring(1);
        assertThat(serve(request, request)).containsExactly(expected, expected);
    }

    @Test
    void checkPrintsJsonAndKeepsItsStatus() {
        Run lost = Run.of("check", 1, "--json", "--no-back");
        assertThat(lost.out()).matches("\\{.deal.:.1.,.draw.:3,.back.:false,.verdict.:.unwinnable.,.nodes.:\\d+}\n");
        assertThat(lost.status()).isEqualTo(1);
        assertThat(Run.of("check", 1, "--json", "--proof", "-").err()).contains("cannot share standard output");
    }

    @Test
    void flagsApplyToTheirOwnRequestAlone() {
        List<String> replies = serve(
                "{'command':'check','deal':'42','max-nodes':1,'draw':1,'passes':1,'no-back':true}",
                CHECK,
                "{'command':'check','deal':'42','max-nodes':1,'draw':'bad'}",
                CHECK,
                "{'command':'check','deal':'42','max-nodes':1}");
        assertThat(replies.get(1)).isEqualTo(replies.get(3)).contains("\"draw\":3,\"verdict\":\"winnable\"");
        assertThat(List.of(replies.get(0), replies.get(4))).allMatch(reply -> reply.contains("unknown"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "false",
                "-0",
                "1.50e400",
                "12345678901234567890123",
                "'♠\\ud800\\n'",
                "[{'a': [], 'a':1}]"
            })
    void theIdComesBackAsItWasWritten(String id) {
        assertThat(serve("{'id': " + id + " ,'command':'check','deal':'42'}", "{'deal':[],'id':" + id + "}"))
                .hasSize(2)
                .allMatch(reply -> reply.startsWith("{\"id\":" + id.replace('\'', '"') + ",\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'deal':'42';                                              has no 'command'
            'command':'check';                                        has no 'deal'
            'command':'batch','deal':'42';                            unknown command 'batch'
            'command':'check','deal':'42','deal':'1';                 'deal' twice
            'command':'check','deal':'deals/won.log';                 is not a seed
            'command':'check','deal':'-';                             is not a seed
            'command':'check','deal':'42','peek':true;                unknown key 'peek'
            'command':'check','deal':'42','help':true;                unknown key 'help'
            'command':'check','deal':'42','draw':25;                  1 to 24
            'command':'check','deal':'42','draw':true;                'draw' is a string or a number
            'command':'check','deal':'42','draw':[1];                 cannot be a list
            'command':'check','deal':'42','no-back':'no';             'no-back' is true or false
            'command':'check','deal':'42','timeout':'soon';           positive amount
            'command':'check','deal':'42','played':'draw';            list of moves
            'command':'check','deal':'42','played':[['draw']];        list of moves
            'command':'check','deal':'42','played':['draw\\ndraw'];   is not a move
            'command':'check','deal':'42','played':['draw','recycle']; move 2: recycle
            'command':'check','deal':'deal: 42\\ndraw: 1','draw':3;   deal: line 2
            'command':'solve','deal':'42','quick':true,'shortest':true; not both
            'command':'solve','deal':'42','window':true;              'window' is refused
            'command':'hint','deal':'42','peek':true,'effort':8;      effort' is for a hint without 'peek
            """)
    void aBadRequestGetsAnErrorAndTheNextIsServed(String keys, String words) {
        assertRefused("{" + keys + ",'id':1}", "1", words);
    }

    @Test
    void soDoesALineThatIsNoRequest() {
        assertRefused("check 42", "null", "not valid JSON");
        assertRefused("\0\0\0{", "null", "not valid JSON");
        assertRefused("[1]", "null", "a JSON object");
        assertRefused("{'id':1,'played':['draw'", "1", "not valid JSON");
        assertRefused(CHECK + CHECK, "2", "one request a line");
        assertRefused("{'id':1,'deal':" + "[".repeat(100_000), "1", "100 levels");
        assertRefused(CHECK.replace("}", ",'max-nodes':" + "9".repeat(5000) + "}"), "2", "100 characters");
    }

    @Test
    void aRequestMayHaveOneMebibyte() {
        String longest = CHECK + " ".repeat((1 << 20) - CHECK.length());
        assertThat(serve(longest)).isEqualTo(serve(CHECK));
        assertRefused(longest + " ", "2", "1 MiB");
        assertRefused(" ".repeat(3 << 20) + CHECK, "null", "1 MiB");
    }

    @Test
    void aPictureMayFillSixteenMebibytesButMakesNoRoomForOtherKeys() {
        String start = "{'id':1,'command':'read',";
        String longest = start + "'picture':'" + "A".repeat((16 << 20) - 40) + "'  }";
        assertThat(longest).hasSize(16 << 20);
        assertRefused(longest, "1", "this is not a picture");
        assertRefused(longest + " ", "1", "16 MiB");
        assertRefused(start + "'picture':'AAAA','played':[" + "1,".repeat(1 << 20) + "1]}", "1", "1 MiB");
    }

    @Test
    void aFileFromWindowsReadsLikeACleanOne() {
        assertThat(serve("\uFEFF" + CHECK + "\r", "\r", CHECK + "\r", "")).isEqualTo(serve(CHECK, CHECK));
    }

    @ParameterizedTest
    @ValueSource(strings = {"log", "proof"})
    void noFileIsWritten(String flag, @TempDir Path folder) {
        assertRefused(
                "{'id':1,'command':'solve','deal':'1','%s':'%s'}".formatted(flag, folder.resolve("out")),
                "1",
                "opens no file");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"42, unlimited", "42, 2", "'" + ENDGAME + "', 3", "'deal: 42\ndraw\ndraw', 2"})
    void theMovesPlayedShowWhatTheyWouldAtTheEndOfALog(String deal, String passes) {
        GameReader reader = new GameReader().withRule("passes", passes);
        String log = deal.equals("42") ? "deal: 42" : deal;
        if (deal.equals(ENDGAME)) {
            log = Run.of("deal", ENDGAME, "--format", "board").out();
        }
        Game game = reader.resume(deal).game();
        Random random = new Random(5);
        List<String> played = new ArrayList<>();
        List<String> requests = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 30 && !game.position().isWon(); i++) {
            List<Move> legal = game.position().legalMoves();
            Move move = legal.get(random.nextInt(legal.size()));
            played.add(i % 7 == 6 ? "undo" : move.toString());
            Replay replay = reader.resume(log + "\n" + String.join("\n", played));
            game = replay.game();
            for (boolean unseenStock : List.of(false, true)) {
                requests.add("{'command':'position','deal':'%s','passes':'%s','unseen-stock':%s,'played':%s}"
                        .formatted(deal.replace("\n", "\\n"), passes, unseenStock, list(played)));
                expected.add("{'id':null,'position':'%s','view':'%s','legal':%s,'score':%d,'result':'unfinished'}"
                        .formatted(
                                game.position(),
                                unseenStock ? replay.seen() : replay.known(),
                                list(game.position().legalMoves()),
                                game.score())
                        .replace('\'', '"'));
            }
        }
        assertThat(serve(requests.toArray(String[]::new)))
                .map(reply -> reply.replaceFirst(",.movesInWords.*", "}"))
                .hasSize(60)
                .isEqualTo(expected);
    }

    private static String list(List<?> moves) {
        return moves.stream().map(move -> "'" + move + "'").collect(Collectors.joining(",", "[", "]"));
    }

    @Test
    void noReplyNamesACardThatHasNotBeenSeen() {
        String deal = "'id':1,'deal':'KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC'";
        List<String> replies = serve(
                "{'command':'position'," + deal + ",'played':['KS 1>F']}",
                "{'command':'check'," + deal + "}",
                "{'command':'hint','peek':true," + deal + "}",
                "{'command':'hint','all':true," + deal + "}");
        assertThat(replies).hasSize(4).noneMatch(reply -> reply.matches(".*(error|KH|JD|QD).*"));
        for (String move : List.of("draw", "QH 2>F", "KD W>3")) {
            assertRefused("{'command':'position'," + deal + ",'played':['" + move + "']}", "1", "gives as ??");
        }
        assertRefused("{'command':'solve'," + deal + "}", "1", "some cards are unknown");
    }

    @Test
    void theManualsRepliesAreTrue() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("docs/serve.md"));
        String[] requests =
                lines.stream().filter(line -> line.startsWith("{\"id\": ")).toArray(String[]::new);
        assertThat(serve(requests))
                .hasSize(3)
                .isEqualTo(lines.stream()
                        .filter(line -> line.matches("\\{\"id\":\\S.*"))
                        .toList());
    }
}
