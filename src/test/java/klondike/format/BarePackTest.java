package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Column;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.deal.pack.Pack;
import klondike.format.FormatException.Reading;
import klondike.format.text.CardText;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text with just one pack in it is an opening once its order is given, and a game under way never is. */
class BarePackTest {
    private static final Position OPENING = Fixtures.seed(1, 3);
    private static final List<Card> PACK = Pack.gather(OPENING, Pack::inColumns).cards();
    private static final GameReader ANY_ORDER = new GameReader().withRules(Rules.DRAW_THREE);
    private static final GameReader READER = ANY_ORDER.withOrder(PackOrder.COLUMNS_FIRST);

    private static <T> String join(List<T> items, String between, Function<T, String> spelling) {
        return items.stream().map(spelling).collect(Collectors.joining(between));
    }

    private static String glued(List<Card> cards) {
        return join(cards, "", card -> card.toString().replace('T', '0').toLowerCase(Locale.ROOT));
    }

    private static String array(List<Card> cards) {
        return "[" + join(cards, ", ", card -> "\"" + card + "\"") + "]";
    }

    private static String object(Card card, String more) {
        return "{\"rank\": " + card.rank() + ", \"suit\": \"" + card.suit().name() + "\"" + more + "}";
    }

    private static String objects(List<Card> cards) {
        return "[" + join(cards, ", ", card -> object(card, "")) + "]";
    }

    private static List<Card> cards(Column column) {
        return Stream.concat(column.faceDown().stream(), column.faceUp().stream())
                .toList();
    }

    private static String columns(Position position, String between, Function<List<Card>, String> spelling) {
        return join(position.columns(), between, column -> spelling.apply(cards(column)));
    }

    private static List<Card> home(Position position) {
        return Card.pack().stream()
                .filter(card -> card.rank() <= position.foundationHeight(card.suit()))
                .toList();
    }

    private static String wrapped(List<Card> cards, int width) {
        return IntStream.range(0, cards.size())
                .mapToObj(i -> cards.get(i) + (i % width == width - 1 ? "\n" : " "))
                .collect(Collectors.joining());
    }

    /** Ways in which a program might write down any position, pile by pile. */
    static List<Function<Position, String>> dumps() {
        return List.of(
                at -> columns(at, "\n", BarePackTest::glued) + "\n" + glued(at.stock()) + "\n" + glued(at.waste())
                        + "\n" + glued(home(at)),
                at -> CardText.join(at.stock()) + "\n" + CardText.join(at.waste()) + "\n"
                        + columns(at, "\n", CardText::join) + "\n" + CardText.join(home(at)),
                at -> "Stock: " + CardText.join(at.stock()) + "\nWaste: " + CardText.join(at.waste()) + "\nPile: "
                        + columns(at, "\nPile: ", CardText::join) + "\nHome: " + CardText.join(home(at)),
                at -> "Column\n" + columns(at, "Column\n", pile -> wrapped(pile, 1)) + "Deck\n" + wrapped(at.stock(), 1)
                        + "Turned\n" + wrapped(at.waste(), 1) + "Done\n" + wrapped(home(at), 1),
                at -> columns(at, "; ", CardText::join) + "; " + CardText.join(at.stock()) + "; "
                        + CardText.join(at.waste()) + " / " + CardText.join(home(at)) + ";;",
                at -> columns(at, ", ", CardText::join) + ", " + CardText.join(at.stock()) + ", "
                        + CardText.join(at.waste()) + ", " + CardText.join(home(at)),
                at -> columns(at, " ", BarePackTest::glued) + " " + glued(at.stock()) + " " + glued(at.waste()) + " "
                        + glued(home(at)),
                at -> columns(at, " ", List::toString) + at.stock() + at.waste() + home(at),
                at -> "[" + columns(at, ", ", BarePackTest::array) + ", " + array(at.stock()) + ", " + array(at.waste())
                        + ", " + array(home(at)) + "]",
                at -> "{\"deck\": " + objects(at.stock()) + ", \"seed\": 7, \"table\": ["
                        + columns(at, ", ", BarePackTest::objects) + "], \"waste\": " + objects(at.waste())
                        + ", \"aces\": " + objects(home(at)) + "}",
                at -> "{\"piles\": ["
                        + join(
                                at.columns(),
                                ", ",
                                column -> "{\"hidden\": " + array(column.faceDown()) + ", \"faceUp\": "
                                        + array(column.faceUp()) + "}")
                        + "], \"hand\": " + array(at.stock()) + ", \"x\": " + array(at.waste()) + ", \"y\": "
                        + array(home(at)) + "}");
    }

    static Stream<String> packs() {
        return Stream.concat(
                dumps().stream().map(dump -> dump.apply(OPENING)),
                Stream.of(
                        CardText.join(PACK),
                        glued(PACK),
                        array(PACK),
                        array(PACK).replace('"', '\''),
                        PACK.toString(),
                        "{\"moves\": 0, \"deck\": \"" + CardText.join(PACK) + "\"}",
                        "{\"cards\": " + objects(PACK) + "}",
                        wrapped(PACK, 1),
                        wrapped(PACK, 13),
                        wrapped(PACK, 24),
                        wrapped(PACK, 28),
                        "Saved as deck 7\n" + wrapped(PACK, 10),
                        wrapped(OPENING.stock(), 3) + columns(OPENING, "\n", CardText::join),
                        wrapped(OPENING.stock(), 1) + "\n" + wrapped(PACK.subList(0, 28), 1),
                        join(PACK, " ", card -> "" + card.suit().letter() + card.rank()),
                        join(PACK, "\n", card -> card.suit().name() + " " + CardText.RANK_WORDS.get(card.rank() - 1)),
                        join(PACK, "\n", card -> "Card " + (PACK.indexOf(card) + 1) + ": " + card)));
    }

    @ParameterizedTest
    @MethodSource("packs")
    void aPackIsRefusedUntilItsOrderIsGiven(String text) {
        assertThatThrownBy(() -> ANY_ORDER.deal(text)).isInstanceOfSatisfying(FormatException.class, refused -> {
            assertThat(refused.code()).as(refused.problem()).isEqualTo(Code.NEEDS_ORDER);
            assertThat(refused.readings())
                    .contains(new Reading(
                            PackOrder.COLUMNS_FIRST,
                            CardText.parseAll("9D AS JC 6D JH AH JD"),
                            Optional.of(Card.parse("TS"))));
        });
        assertThat(READER.deal(text).position()).isEqualTo(OPENING);
        assertThat(READER.deal("\uFEFF" + text.replace("\n", " \r\n\r\n")).position())
                .isEqualTo(OPENING);
    }

    @ParameterizedTest
    @EnumSource
    void eachOrderDealsAsItsNameSays(PackOrder order) {
        String name = order.toString();
        List<Card> cards = new ArrayList<>(
                name.startsWith("rows") ? Pack.gather(OPENING, Pack::inRows).cards() : PACK);
        if (name.endsWith("last")) {
            Collections.reverse(cards.subList(28, 52));
        }
        assertThat(ANY_ORDER
                        .withOrder(PackOrder.named(name))
                        .deal(CardText.join(cards))
                        .position())
                .isEqualTo(OPENING);
    }

    @Test
    void noGameUnderWayIsReadAsAnOpening() {
        Random random = new Random(1);
        int tried = 0;
        for (int seed = 1; seed <= 40; seed++) {
            Position at = Fixtures.seed(seed, seed % 2 == 0 ? 1 : 3);
            for (int moves = 0; moves < 10; moves++) {
                List<Move> legal = at.legalMoves();
                at = at.play(legal.get(random.nextInt(legal.size())));
                // With no labels, a waste of all 24 cards is written just as a stock is.
                for (int i = 0;
                        i < dumps().size() && !at.isOpening() && !at.stock().isEmpty();
                        i++, tried++) {
                    String text = dumps().get(i).apply(at);
                    assertThatThrownBy(() -> READER.deal(text), "%s", text).isInstanceOf(FormatException.class);
                }
            }
        }
        assertThat(tried).isGreaterThan(2500);
    }

    static Stream<String> signsOfPlay() {
        String columns = columns(OPENING, "\n", CardText::join);
        return Stream.of(
                CardText.join(PACK) + "\ndraw\n",
                wrapped(PACK, 13) + "2>5",
                columns + "\nWaste: " + CardText.join(OPENING.stock()),
                columns + "\n" + wrapped(OPENING.stock(), 12),
                columns.replace("\n", " | ") + " | " + CardText.join(OPENING.stock()) + " | |",
                columns.replace("QD TD JC", "<QD> TD JC").replace("4C", "<4C>") + "\n" + CardText.join(OPENING.stock()),
                "{\"deck\": " + array(PACK) + ", \"moves\": [\"draw\"]}",
                "{\"deck\": " + array(PACK) + ", \"stockIndex\": 3}",
                "[" + join(PACK, ", ", card -> object(card, ", \"pile\": " + card.rank())) + "]",
                "[" + join(PACK, ", ", card -> object(card, ", \"face_up\": " + (card.rank() < 3))) + "]");
    }

    @ParameterizedTest
    @MethodSource
    void signsOfPlay(String text) {
        assertThatThrownBy(() -> READER.deal(text))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        refused -> assertThat(refused.code()).isIn(Code.BAD_INPUT, Code.NEEDS_DEAL));
    }

    @Test
    void theCardsThatAreMarkedFaceUpRuleOutAnOrder() {
        List<Card> faceUp = CardText.parseAll("9D AS JC 6D JH AH JD");
        String text = "[" + join(PACK, ", ", card -> object(card, ", \"face_up\": " + faceUp.contains(card))) + "]";
        assertThat(READER.deal(text).position()).isEqualTo(OPENING);
        assertThatThrownBy(() -> READER.withOrder(PackOrder.ROWS_FIRST).deal(text))
                .hasMessageContaining("other cards would be face up");
    }

    @Test
    void aPackMayHaveUnseenCards() {
        String text = CardText.join(PACK).replace("4C", "??").replace("QD", "?");
        assertThat(READER.withUnknownCards().resume(text).unknown())
                .containsExactlyInAnyOrderElementsOf(CardText.parseAll("4C QD"));
    }

    @Test
    void aPackWithAWrongCardNamesIt() {
        assertThatThrownBy(() -> READER.deal(wrapped(PACK, 1).replace("4C", "5C")))
                .hasMessageContainingAll("more than once: 5C", "missing: 4C");
        assertThatThrownBy(() -> READER.deal(array(PACK.subList(1, 52))))
                .hasMessageContainingAll("has 51", "missing: 9D");
    }
}
