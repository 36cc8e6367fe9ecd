package klondike.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.cli.print.ReadingText;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.picture.TableReading;
import klondike.picture.TableReading.SeenCard;
import klondike.picture.TableReading.SeenColumn;
import klondike.service.options.UserError;
import klondike.service.replies.ReadReply;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturedGameTest {
    private static final SeenColumn EMPTY = new SeenColumn(0, false, List.of());

    /** A card with a question mark is doubtful. */
    private static List<SeenCard> seen(String cards) {
        return Line.words(cards).stream()
                .map(word -> new SeenCard(Fixtures.card(word.substring(0, 2)), word.endsWith("?")))
                .toList();
    }

    /** Five cards lie in the stock and the waste. */
    private static TableReading endgame(String waste, boolean showsStock) {
        return new TableReading(
                List.of(EMPTY, new SeenColumn(1, true, seen("KS QH?")), EMPTY, EMPTY, EMPTY, EMPTY, EMPTY),
                seen("JC TD? QS JH"),
                seen(waste),
                showsStock);
    }

    private static String json(ReadReply reply) {
        return ReadReply.type().json(reply).toString().replace('"', '\'');
    }

    @Test
    void eachDoubtNamesItsPlaceOnTheBoard() {
        ReadReply reply = PicturedGame.of(endgame("KH KD?", false), OptionalInt.empty());

        assertThat(json(reply))
                .contains("'waste':[null,null,null,'KH','KD'],'foundations':['QS','JH','TD','JC']")
                .endsWith("'doubtful':[{'column':2},{'column':2,'index':1,'card':'QH'},"
                        + "{'pile':'foundation','index':2,'card':'TD'},{'pile':'waste','index':4,'card':'KD'},"
                        + "{'pile':'stock'}]}");
        assertThat(ReadingText.lines(reply))
                .containsExactly(
                        "| <??> KS QH | | | | | | <??> <??> <??> KH KD | | QS JH TD JC",
                        "# doubtful: the number of face-down cards in column 2",
                        "# doubtful: QH in column 2",
                        "# doubtful: TD on the foundation",
                        "# doubtful: KD on the waste",
                        "# doubtful: the number of cards in the stock, guessed to be 0; give it with --stock N");
    }

    @ParameterizedTest
    @CsvSource({
        "'',             false,  , 5, false",
        "'',             true,  5, 5, false",
        "KD,             true,   , 4, true",
        "KD,             false,  , 0, true",
        "KD,             false, 3, 3, false",
        "KD,             true,  0, 0, false",
        "KD QD JD KH KC, true,   , 0, false"
    })
    void theStockIsGuessedOnlyIfItMustBe(String waste, boolean showsStock, Integer given, int stock, boolean isGuess) {
        ReadReply reply = PicturedGame.of(
                endgame(waste, showsStock), given == null ? OptionalInt.empty() : OptionalInt.of(given));

        assertThat(reply.game().position().stock()).hasSize(stock);
        assertThat(json(reply).contains("{'pile':'stock'}")).isEqualTo(isGuess);
    }

    @ParameterizedTest
    @CsvSource({"KD, 5, leaves 4 cards", "'', 4, has no waste"})
    void aStockThatContradictsThePictureIsRefused(String waste, int stock, String words) {
        assertThatThrownBy(() -> PicturedGame.of(endgame(waste, true), OptionalInt.of(stock)))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("--stock is " + stock, words);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void bothTheTextAndTheBoardMeanWhatThePlayerSees(int draw) {
        GameReader reader = new GameReader().withRule("draw", "" + draw);
        Random random = new Random(draw);
        Position position = Fixtures.seed(42, draw);
        for (int i = 0; i < 150; i++) {
            List<Card> waste = position.waste();
            int covered = Math.max(0, waste.size() - draw);
            TableReading table = new TableReading(
                    position.columns().stream()
                            .map(column -> new SeenColumn(column.faceDown().size(), true, doubted(column.faceUp())))
                            .toList(),
                    doubted(position.foundationTops()),
                    doubted(waste.subList(covered, waste.size())),
                    true);
            ReadReply reply =
                    PicturedGame.of(table, OptionalInt.of(position.stock().size()));
            String board = json(reply).replaceFirst(".*'board':(.*),'doubtful'.*", "$1");
            PlayerView seen = PlayerView.hiding(
                    position,
                    Stream.concat(waste.stream().limit(covered), position.stock().stream())
                            .toList());

            assertThat(reader.view(String.join("\n", ReadingText.lines(reply)))).isEqualTo(seen);
            assertThat(reader.view(board.replace('\'', '"'))).isEqualTo(seen);

            List<Move> legal = position.legalMoves();
            position = position.play(legal.get(random.nextInt(legal.size())));
        }
    }

    private static List<SeenCard> doubted(List<Card> cards) {
        return cards.stream().map(card -> new SeenCard(card, true)).toList();
    }
}
