package klondike.service.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.cli.image.PictureDecoder;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.format.MoveLog;
import klondike.format.played.PartialDeal;
import klondike.testing.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player has seen goes with a game through every form that it takes. JSON is written here with ' for ". */
class LearntTest {
    private static final String ONE_PASS = "'draw':1,'passes':1,'no-back':true";
    private static final String KNOWN_STOCK = "'| QC | ?? ?? TS | ?? ?? KH | | | ?? ?? KC | | 5S KS | 4S QH KD JC'";
    private static final String BOARD =
            "{'columns':[{'up':['KS']},{'down':['JD'],'up':['QH']},{'down':['QD'],'up':['KH']},"
                    + "{},{},{},{}],'stock':[null],'foundations':['QS','JH','TD','KC']}";

    private final Protocol protocol = new Protocol(PictureDecoder::fromBase64, notice -> {}, bug -> {
        throw new AssertionError(bug);
    });

    private String ask(String command, String deal, String keys) {
        String request = "{'command':'" + command + "','deal':" + deal + "," + keys + "}";
        return protocol.reply(request.replace('\'', '"')).replace('"', '\'');
    }

    private static String text(String reply, String key) {
        assertThat(reply).contains("'" + key + "':");
        return reply.replaceFirst(".*?'" + key + "':('.*?').*", "$1");
    }

    private static String board(String reply, String key) {
        assertThat(reply).contains("'" + key + "':");
        return reply.replaceFirst(".*?'" + key + "':(\\{.*?'learnt':\\[.*?]}).*", "$1");
    }

    private static String quoted(Object text) {
        return "'" + text.toString().replace("\n", "\\n") + "'";
    }

    @Test
    void adviceUsesOnlyTheLearntCardsOfABoard() {
        assertThat(ask("position", BOARD, "'draw':3")).contains("'view':'KS | <??> QH | <??> KH |");
        assertThat(ask("position", BOARD.replace("'stock'", "'learnt':['JD','KS'],'stock'"), "'draw':3"))
                .contains("'view':'KS | <JD> QH | <??> KH |", "'learnt':['JD']");
        assertThat(ask("position", BOARD.replace("'stock'", "'learnt':['KD'],'stock'"), "'draw':3"))
                .contains("KD, but a learnt card must also be named");
    }

    @Test
    void everyFormOfAGameKeepsWhatWasLearnt() {
        for (String deal : List.of(
                BOARD,
                BOARD.replace("'stock'", "'learnt':['JD'],'stock'"),
                KNOWN_STOCK,
                "'| | | | | | | QS JS KH | KS JH QH | KD KC TH TS'")) {
            String reply = ask("position", deal, ONE_PASS);
            for (String again :
                    List.of(text(reply, "state"), text(reply, "log"), board(reply, "board"), board(reply, "named"))) {
                assertThat(text(ask("position", again, ONE_PASS), "view"))
                        .as(again)
                        .isEqualTo(text(reply, "view"));
            }
        }
    }

    @Test
    void namingTheLastCardForgetsNothing() {
        String start =
                text(ask("position", "'KS | <JD> QH | <QD> KH | | | | | | ?? | QS JH TD KC'", ONE_PASS), "start");
        assertThat(ask("position", start.replace("??", "KD"), ONE_PASS))
                .contains("'view':'KS | <JD> QH | <QD> KH | | | | | | KD |");
    }

    @ParameterizedTest
    @ValueSource(strings = {"KS JH QH", "KS QH JH"})
    void aReviewDoesNotKnowAStockThatWasNeverDrawn(String stock) {
        String log = "deal: | | | | | | | QS JS KH | " + stock + " | KD KC TH TS\ndraw: 3\npasses: 1\nback: no\nKH W>1";
        assertThat(ask("review", quoted(log), "'effort':4")).containsPattern("'chances':\\[0\\.66");
    }

    @Test
    void aReviewKnowsWhatTheHintKnew() {
        String start = text(ask("position", KNOWN_STOCK, ONE_PASS), "start");
        String handwritten = start.replaceFirst("learnt: .*?\\\\n", "");
        for (String deal : List.of(KNOWN_STOCK, start, handwritten)) {
            assertThat(ask("review", deal, ONE_PASS + ",'played':['draw','5S W>F']"))
                    .contains("'mistakes':[]");
        }
        assertThat(ask("review", start, ONE_PASS + ",'played':['draw','5S W>F','draw']"))
                .doesNotContain("'move':'5S W>F'")
                .contains("'mistakes':");
    }

    @Test
    void aReviewDoesNotKnowACardBeforeTheMoveThatNamedIt() {
        String opening = text(ask("position", "'9D AS JC 6D JH AH JD'", "'draw':3"), "start");
        List<String> firstChances = new ArrayList<>();
        for (String turned : List.of("2S", "KD")) {
            String review = ask("review", opening.replaceFirst("\\?\\?", turned), "'effort':8,'played':['AS 2>F']");
            firstChances.add(review.replaceFirst(".*'chances':\\[(.*?),.*", "$1"));
        }
        assertThat(firstChances.get(0)).startsWith("0.").isEqualTo(firstChances.get(1));
    }

    @Property(tries = 12)
    void noAdviceChangesWhenUnseenCardsAreExchanged(
            @ForAll @IntRange(min = 1, max = 1_000_000) int seed, @ForAll boolean onePass, @ForAll boolean drawOne) {
        Game random = Fixtures.playedAtRandom(seed, drawOne ? 1 : 3, 4);
        Position start = random.restart().position();
        start = onePass ? start.withRules(start.rules().withPasses(1)) : start;
        Game game = Game.of(start).play(random.moves());
        Game twin = withUnseenExchanged(game, seed);
        assertThat(twin.position()).isNotEqualTo(game.position());

        String rules = "'draw':" + start.rules().draw() + (onePass ? ",'passes':1" : "");
        String hint = rules + ",'effort':2" + (onePass ? "" : ",'unseen-stock':true");
        List<String> ways = waysIn(game, rules);
        List<String> twinWays = waysIn(twin, rules);
        for (int i = 0; i < ways.size(); i++) {
            assertThat(ask("hint", ways.get(i), hint))
                    .as(ways.get(i))
                    .contains("'line'")
                    .isEqualTo(ask("hint", twinWays.get(i), hint));
            assertThat(review(ways.get(i), rules)).as(ways.get(i)).isEqualTo(review(twinWays.get(i), rules));
        }
    }

    /** A review without its hindsight, which is meant to look at every card. */
    private String review(String deal, String rules) {
        String reply = ask("review", deal, rules + ",'effort':1,'max-nodes':1");
        assertThat(reply).contains("'review':");
        return reply.replaceFirst(".*'review':(\\{.*?'luck':[-\\d.]+).*", "$1");
    }

    private static Game withUnseenExchanged(Game game, int seed) {
        List<Card> unseen = PlayerView.seenIn(game).unseen();
        List<Card> shuffled = new ArrayList<>(unseen);
        Collections.shuffle(shuffled, new Random(seed));
        Map<Card, Card> names = new HashMap<>();
        unseen.forEach(card -> names.put(card, shuffled.get(names.size())));
        UnaryOperator<Card> renaming = card -> names.getOrDefault(card, card);
        return Game.of(PartialDeal.whole(Deal.of(game.restart().position()))
                        .renamed(renaming)
                        .filled()
                        .position())
                .play(game.moves());
    }

    /** The game as each kind of {@code deal} that names unseen cards, with the {@code played} that it needs. */
    private List<String> waysIn(Game game, String rules) {
        Position start = game.restart().position();
        String played =
                game.moves().stream().map(Move::toString).collect(Collectors.joining("','", ",'played':['", "']"));
        List<String> ways = new ArrayList<>();
        for (DealFormat format : DealFormat.values()) {
            ways.add((format == DealFormat.JSON ? format.write(start).replace("\n", "") : quoted(format.write(start)))
                    + played);
        }
        ways.add(quoted(MoveLog.write(Deal.of(start), game.moves())));
        String reply = ask("position", quoted(start) + played, rules);
        String named = board(reply, "named");
        String withNullStock = named.replaceFirst("'stock':\\[.*?],", "");
        String nullReply = ask("position", withNullStock, rules);
        ways.addAll(List.of(
                text(reply, "position"),
                text(reply, "state"),
                named,
                withNullStock,
                text(nullReply, "state"),
                text(nullReply, "log")));
        return ways;
    }
}
