package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import klondike.Card;
import klondike.Position;
import klondike.Rules;
import klondike.Scoring;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KPatienceSaveTest {
    private static final Position OPENING = Fixtures.seed(1, 1);
    private static final List<String> RANKS =
            List.of("ace two three four five six seven eight nine ten jack queen king".split(" "));

    private static String move(String pile, int position, Card card, String turn) {
        return "<move pile='%s' position='%d'><card suit='%s' rank='%s' %s/></move>\n"
                .formatted(
                        pile,
                        position,
                        card.suit().name().toLowerCase(Locale.ROOT),
                        RANKS.get(card.rank() - 1),
                        turn.isEmpty() ? "" : "turn='face-" + turn + "'");
    }

    /** Deal 1 after an ace went home and a draw, with a further move that was undone. */
    private static String save() {
        StringBuilder xml = new StringBuilder(
                "<?xml version='1.0'?>\n<kpat-game game-type='klondike' game-type-options='1'><state>");
        OPENING.stock().forEach(card -> xml.append(move("talon", 0, card, "down")));
        for (int i = 0; i < 7; i++) {
            for (int depth = 0; depth < i; depth++) {
                xml.append(move(
                        "play" + i, depth, OPENING.columns().get(i).faceDown().get(depth), "down"));
            }
            xml.append(move("play" + i, i, OPENING.columns().get(i).top().orElseThrow(), "up"));
        }
        return xml + "</state><state>" + move("play1", 0, Card.parse("4C"), "up")
                + move("target3", 0, Card.parse("AS"), "")
                + "</state><state current='true'>" + move("pile", 0, Card.parse("TS"), "up")
                + "</state><state>" + move("pile", 1, Card.parse("6C"), "up") + "</state></kpat-game>";
    }

    @Test
    void aSaveIsItsCurrentPositionUnderItsOwnRules() {
        GameReader reader = new GameReader();
        assertThat(reader.deal(save())).isEqualTo(reader.deal("deal: 1\ndraw: 1\nAS>F\ndraw"));
        String drawThree = save().replace("options='1'", "options='3'");
        Rules noCardsBack = Rules.DRAW_THREE.withCardsBack(false);
        assertThat(reader.withRule("draw", "3").deal(drawThree).rules()).isEqualTo(noCardsBack);
        assertThat(reader.withRule("scoring", "vegas").deal(drawThree).rules())
                .isEqualTo(noCardsBack.withScoring(Scoring.VEGAS));
        assertThatThrownBy(() -> reader.withRule("passes", "3").deal(save()))
                .hasMessage("the file says unlimited passes, but 3 passes was asked for");
        assertThatThrownBy(() -> reader.withRules(Rules.DRAW_THREE).deal(save()))
                .hasMessageContaining("says draw 1");
    }

    @Test
    void aSaveDoesNotShowThatItsStockWasSeen() {
        GameReader reader = new GameReader();
        assertThat(reader.resume(save()).seen().unseen())
                .isEqualTo(reader.resume("deal: 1\ndraw: 1\nAS>F\ndraw").seen().unseen());
    }

    @Test
    void damageAfterTheCurrentStateLosesNothing() {
        String cutShort = save().substring(0, save().lastIndexOf("<card"));
        assertThat(new GameReader().deal(cutShort)).isEqualTo(new GameReader().deal(save()));
    }

    @ParameterizedTest
    @CsvSource({
        "klondike, spider, not of Klondike",
        "current, other, current one",
        "play6, play7, not a pile",
        "queen, dame, rank cannot be",
        "</state>, '', expected the",
        "</move>, </mov>, not well-formed",
        "<move, move, not well-formed",
        "/></move>, ><card/></card></move>, holds no other",
        "<kpat-game, <!DOCTYPE kpat-game SYSTEM \"no-such.dtd\"><kpat-game, DOCTYPE",
        "<kpat-game, <!DOCTYPE kpat-game [<!ENTITY e \"x\">]><kpat-game, DOCTYPE"
    })
    void aWrongSaveNamesItsCause(String right, String wrong, String cause) {
        assertThatThrownBy(() -> new GameReader().deal(save().replace(right, wrong)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theCardsOfOneMoveKeepTheirOrder() {
        String drawn = move("pile", 0, Card.parse("TS"), "up");
        String three =
                drawn.replace("</move>", "<card suit='clubs' rank='six'/><card suit='hearts' rank='three'/></move>");
        assertThat(new GameReader()
                        .deal(save().replace(drawn, three))
                        .position()
                        .waste())
                .isEqualTo(Fixtures.cards("TS 6C 3H"));
    }
}
