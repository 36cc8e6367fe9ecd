package klondike.engine.shortest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import klondike.Position;
import klondike.engine.moves.LineBuilder;
import klondike.engine.state.CardBits;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class MacroMoveTest {
    @Test
    void theExampleInTheClassCommentIsOneMacroMove() {
        Position position = Fixtures.position("9S 8H 7C | 8D | | | | | |"
                + " | 7D 9D 9H TD JD QD KD TH JH QH KH 6C 8C 9C TC JC QC KC 7S 8S TS JS QS KS | 7H 6D 5C 6S");
        StartTables start = new StartTables(position);
        List<String> found = new ArrayList<>();
        new MacroMoveGenerator(start).list(new CostedState(start), macro -> {
            if (macro.card == CardBits.of(Fixtures.card("9H")) && macro.target == MacroMove.HOME) {
                LineBuilder line = new LineBuilder(position, start.layout);
                macro.write(line);
                found.add(line.moves() + " costs " + macro.result.cost);
            }
        });
        assertEquals(List.of("[7C 1>2, 8H 1>F, draw, 9H W>F] costs 4"), found);
    }
}
