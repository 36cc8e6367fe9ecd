package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.Position;
import klondike.deal.Deal;
import klondike.deal.pack.Pack;
import klondike.format.text.CardText;
import klondike.spelling.Respelling;
import klondike.testing.Fixtures;
import klondike.wording.Narration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that people really have is read, or refused for its true cause. */
class OrdinaryInputTest {
    private static final Position OPENING = Fixtures.seed(1, 3);
    private static final List<String> RANKS =
            List.of("Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" "));

    private static final String DIAGRAM = """
             0:
             1: 9D
             2: AS -4C
             3: JC -TD-QD
             4: 6D -8S-JS-9S
             5: JH -8D-5H-8H-6S
             6: AH -9H-7H-8C-3C-3D
             7: JD -KH-2C-7S-KD-5D-2H
             8: TS 6C 3H TH 7D 5S 9C 4S 7C KC 4D 2D 5C AD 3S QS QC 4H 2S AC QH TC KS 6H
             9:
            10:
            11:
            12:
            Minimum Moves Needed: 80
            """;

    private final GameReader reader = new GameReader().withRule("draw", "3").withOrder(PackOrder.COLUMNS_LAST);

    /** Writes each card by a format that is given its rank in words, its suit in words, and its rank as printed. */
    private static String inWords(String text, String format) {
        return Respelling.cards(
                text, card -> format.formatted(RANKS.get(card.rank() - 1), card.suit(), Narration.rank(card)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s of %s", "%2$s %1$s", "%s %s", "%s_of_%s", "%3$s of %2$s"})
    void cardsMayBeWrittenInWords(String format) {
        assertThat(reader.deal(inWords(Fixtures.SEED_1, format)).position()).isEqualTo(OPENING);
        assertThat(reader.move(inWords("AS>F", format), OPENING).orElseThrow()).hasToString("AS 2>F");
    }

    @Test
    void aDeckMayHaveALineForEachCard() {
        List<Card> deck = new ArrayList<>(Pack.gather(OPENING, Pack::inColumns).cards());
        Collections.reverse(deck.subList(28, 52));
        String lines = CardText.join(deck).replace(' ', '\n');
        assertThat(reader.deal(inWords(lines, "%2$s %1$s")).position()).isEqualTo(OPENING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Move AH from tableau 6 on to foundation and flip tableau 6",
                "Draw 3 cards from the stock pile.",
                "Recycle 24 cards from the waste pile to stock."
            })
    void aSolversStepsAreSkippedForItsListOfMoves(String sentence) {
        String rule = "-".repeat(40) + "\n";
        String steps = DIAGRAM + "Solved in 120 moves. Took 10 ms.\n" + rule + sentence + "\n\n" + DIAGRAM + rule;
        assertThat(reader.replay(steps + "6H F6").game().moves())
                .map(Move::toString)
                .containsExactly("AH 6>F");
        assertThatThrownBy(() -> reader.replay(steps)).hasMessageContaining("/MOVES");
        assertThatThrownBy(() -> reader.replay("deal: 1\n" + sentence)).hasMessageContaining("not a move");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'stock': [{'suit': 'hearts', 'rank': 6}]}",
                "{'piles': []}",
                "['AS', '2S']",
                "{'stock': 24}",
                "{}"
            })
    void jsonOfAnotherShapeIsToldTheShapeThatIsRead(String json) {
        assertThatThrownBy(() -> reader.deal(json.replace('\'', '"')))
                .hasMessageContainingAll("JSON of another shape", "\"up\": [\"9D\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\n'moves': [\n{'from': 6, 'to': 0}\n]\n}", "['AD 6>F']", "{'moves': ['draw']}"})
    void movesInJsonAreToldTheWayOut(String json) {
        assertThatThrownBy(() -> reader.replay(json.replace('\'', '"'), Deal.of(OPENING)))
                .hasMessageContainingAll("JSON", "one move a line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<!DOCTYPE kpat>", ""})
    void aLegacySaveOfKPatienceIsToBeSavedAgain(String doctype) {
        assertThatThrownBy(() -> reader.deal("<?xml version='1.0'?>" + doctype + "<dealer id='18' number='7'/>"))
                .hasMessageContainingAll("legacy", "again");
    }
}
