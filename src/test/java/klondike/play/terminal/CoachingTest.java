package klondike.play.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.format.GameReader;
import klondike.format.Replay;
import klondike.format.moves.SpokenMoves;
import klondike.play.Controller;
import klondike.play.Dealer;
import klondike.play.Journal;
import klondike.service.options.Options;
import klondike.testing.Fixtures;
import klondike.wording.Narration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A player with real cards at a keyboard. */
class CoachingTest {
    private final List<String> said = new ArrayList<>();
    private final List<String> refused = new ArrayList<>();
    private Game game;

    private PlainView view(String deal) {
        Replay opening = new GameReader().withUnknownCards().resume(deal);
        Journal journal = (dealt, played) -> {
            game = played;
            return Optional.empty();
        };
        Controller controller = new Controller(
                opening.played().deal(), List.of(), new Dealer(new Random(1), false), Options.NONE, journal, () -> 0);
        return new PlainView(controller, true, said::add, refused::add);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            AD                                ; [AD 6>F]
            ace of diamonds home              ; [AD 6>F]
            d                                 ; [draw]
            draw 3                            ; [draw, draw, draw]
            3S 4H                             ; [3S 5>3]
            3s onto 4h                        ; [3S 5>3]
            Hint: turn the stock once, then AH from the waste to its foundation. ; [draw, AH W>F]
            """)
    void plainWordsAreMoves(String typed, String moves) throws IOException {
        view("42").run(new BufferedReader(new StringReader(typed)));
        assertThat(refused).isEmpty();
        assertThat(game.moves()).hasToString(moves);
    }

    @Property(tries = 20, seed = "1")
    void whatAHintSaysCanBeTyped(@ForAll @IntRange(max = 1000) int seed, @ForAll @IntRange(max = 60) int moves) {
        Game played = Fixtures.playedAtRandom(seed, 3, moves);
        for (Move move : played.position().legalMoves()) {
            List<SpokenMoves.Step> steps = SpokenMoves.parse(Narration.instruction(played.position(), move))
                    .orElseThrow();
            assertThat(steps)
                    .singleElement()
                    .satisfies(step -> assertThat(step.in(played.position())).isEqualTo(move));
        }
    }

    @Test
    void enterAndTheNamesOfNewCardsAreAllThatAGameTakes() throws IOException {
        Position real = Fixtures.seed(13, 3);
        Deque<Card> stock = new ArrayDeque<>(real.stock());
        List<Deque<Card>> down = real.columns().stream()
                .<Deque<Card>>map(column -> new ArrayDeque<>(column.faceDown()))
                .toList();
        PlainView view = view(real.columns().stream()
                .map(column -> column.top().orElseThrow().toString())
                .collect(Collectors.joining(" ")));
        int keys = 0;
        for (String last = ""; keys <= 400 && !last.matches(".*([Ww]on|is lost).*"); last = said.get(said.size() - 1)) {
            String typed = "";
            if (last.startsWith("draw turns")) {
                typed = Stream.generate(stock::poll)
                        .limit(3)
                        .map(String::valueOf)
                        .collect(Collectors.joining(" "));
            } else if (last.endsWith("Which?")) {
                typed = down.get(last.charAt(3) - '1').removeLast().toString();
            }
            keys += typed.length() + 1;
            view.run(new BufferedReader(new StringReader(typed + "\n")));
        }

        assertThat(refused).isEmpty();
        assertThat(keys).isBetween(100, 400);
    }
}
