package klondike.format;

import static klondike.testing.Fixtures.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Position;
import klondike.testing.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForeignDealTest {
    private static final Position OPENING = Fixtures.seed(1, 3);
    private static final String DIGITS = DealFormat.DIGITS.write(OPENING);
    private static final String JSON = DealFormat.JSON.write(OPENING);

    @ParameterizedTest
    @ValueSource(strings = {Samples.DIAGRAM, Samples.BOARD, Samples.LONELYBOT_JSON})
    void aGameUnderWayReadsAsTheSamePosition(String text) {
        assertThat(position(text)).isEqualTo(position(Samples.POSITION));
    }

    @Test
    void theDigitsAreThoseOfKlondikeSolver() {
        assertThat(DealFormat.DIGITS.write(position("Game: 2")))
                .startsWith("113111112033054063041121")
                .endsWith("051081074");
    }

    @Test
    void pysolsNumberMayBeGrouped() {
        assertThat(position("pysol:12345-67890-12345")).isEqualTo(position("pysol:123456789012345"));
    }

    @Test
    void jsonAllInCapitalsIsAnOpeningAndTheReaderSaysSo() {
        List<String> notices = new ArrayList<>();
        assertThat(new GameReader()
                        .withNotices(notices::add)
                        .deal(JSON.toUpperCase(Locale.ROOT))
                        .position())
                .isEqualTo(OPENING);
        assertThat(notices).singleElement().asString().contains("read as an opening");
    }

    static Stream<Arguments> savedByPeople() {
        List<UnaryOperator<String>> habits = List.of(
                text -> "\uFEFF" + text.replace("\n", "\r\n"),
                text -> "```text\n" + text + "\n```",
                text -> "\033[32m" + text + "\033[0m",
                text -> "\n" + text.replace("\n", " \n\n"),
                text -> text.replace(" ", "\u00A0"),
                text -> text.startsWith("{") ? text : text.replace(" ", "\t"),
                text -> text.startsWith("{") ? text : text.replace(" ", ", "),
                text -> text.startsWith("{") ? text : text.toLowerCase(Locale.ROOT),
                text -> text.replaceAll("\\bT([SHDC])\\b", "10$1"),
                text -> text.replaceAll("\\b([2-9QK])H\\b", "$1♥\uFE0F"));
        return Samples.deals().stream()
                .flatMap(clean -> habits.stream().map(habit -> Arguments.of(clean, habit.apply(clean))));
    }

    @ParameterizedTest
    @MethodSource
    void savedByPeople(String clean, String saved) {
        assertThat(position(saved)).isEqualTo(position(clean));
    }

    static Stream<Arguments> aWrongFileNamesItsCause() {
        return Stream.of(
                Arguments.of(DIGITS.substring(0, 93), "a deck of 31 cards"),
                Arguments.of(DIGITS.substring(1), "leading 0"),
                Arguments.of(DIGITS + "011", "a deck of 53 cards"),
                Arguments.of("145" + DIGITS.substring(3), "card 1 of the deck is 145"),
                Arguments.of("014" + DIGITS.substring(3), "AS"),
                Arguments.of("1.13E+155", "spreadsheet"),
                Arguments.of("1,13E+155", "spreadsheet"),
                Arguments.of("12345678901234567", "as in pysol:24"),
                Arguments.of("freecell:1", "no numbering 'freecell'"),
                Arguments.of("1\n2", "line 2: expected one deal"),
                Arguments.of(JSON.replace("stock", "stok"), "unknown key 'stok'"),
                Arguments.of(JSON.replace("4c", "##"), "--deal-only"),
                Arguments.of(JSON.substring(0, 100), "not valid JSON"),
                Arguments.of(JSON + JSON, "found more after it"),
                Arguments.of("{\"stock\":" + "[".repeat(100_000), "16 levels"),
                Arguments.of("{" + " ".repeat(1_000_000), "1 million characters"),
                Arguments.of(Samples.LONELYBOT_JSON.replace("\"AH\", ", ""), "from the ace up"),
                Arguments.of(Samples.BOARD.replace("QH JS", "JS QH"), "column 2"),
                Arguments.of(Samples.BOARD.replace(": KS\n", ""), "found 6"),
                Arguments.of(Samples.DIAGRAM.replace(" 3:\n", ""), "line 4: expected row '3:'"),
                Arguments.of(
                        DealFormat.BOARD.write(OPENING).replaceFirst("  \\. ", ""),
                        "line 6: a row of the board has 7 places"),
                Arguments.of("deal: 2\n" + DealFormat.BOARD.write(OPENING), "the board is not that of"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void aWrongFileNamesItsCause(String text, String cause) {
        assertThatThrownBy(() -> position(text))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(cause);
    }

    @Property(seed = "7", tries = 4000)
    void aDamagedFileGivesAPositionOrACleanError(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> files = Samples.deals();
        StringBuilder text = new StringBuilder(files.get(random.nextInt(files.size())));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            String donor = files.get(random.nextInt(files.size()));
            int from = random.nextInt(donor.length());
            int at = random.nextInt(text.length() + 1);
            int span = random.nextInt(8) == 0 ? 200 : 3;
            text.replace(
                    at,
                    at + random.nextInt(span),
                    donor.substring(from, Math.min(donor.length(), from + random.nextInt(span))));
        }
        try {
            assertThat(Fixtures.allCards(position(text.toString()))).containsExactlyInAnyOrderElementsOf(Card.pack());
        } catch (FormatException refused) {
            assertThat(refused.problem()).isNotBlank().doesNotStartWith("null").doesNotContain("Exception");
        }
    }
}
