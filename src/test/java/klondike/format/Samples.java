package klondike.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import klondike.testing.Fixtures;

/** One position under way in each foreign form, and one short game in each notation. */
final class Samples {
    static final String POSITION = "KS | <JD> <KC> QH JS | | | | | | TD KD QS | QD KH | TS JH 9D QC";

    static final String DIAGRAM = """
             0: QS KD TD
             1: KS
             2: JS QH -KC-JD
             3:
             4:
             5:
             6:
             7:
             8: QD KH
             9: QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC
            10: 9D 8D 7D 6D 5D 4D 3D 2D AD
            11: TS 9S 8S 7S 6S 5S 4S 3S 2S AS
            12: JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH
            Minimum Moves Needed: 12
            """;

    static final String KSOLVE_DIAGRAM = """
            WASTE    : QS KD TD
            TABLEAU 1: KS
            TABLEAU 2: JS QH -KC-JD
            TABLEAU 3:
            TABLEAU 4:
            TABLEAU 5:
            TABLEAU 6:
            TABLEAU 7:
            STOCK    : -QD-KH
            CLUBS    : QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC
            DIAMONDS : 9D 8D 7D 6D 5D 4D 3D 2D AD
            SPADES   : TS 9S 8S 7S 6S 5S 4S 3S 2S AS
            HEARTS   : JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH
            Minimum Moves: 12
            """;

    static final String BOARD = """
            Foundations: H-J C-Q D-9 S-T
            Talon: QS KD TD ==> QD KH <==
            : KS
            : <JD> <KC> QH JS
            :
            :
            :
            :
            :
            """;

    static final String LONELYBOT_JSON = """
            {"tableau piles": [["13S"], ["11d", "Kc", "qH", "JS"], [], [], [], [], []],
             "stock": ["kh", "QD"], "waste": ["10D", "KD", "12S"],
             "foundation": [["AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH"],
               ["1D", "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D"],
               ["AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC", "QC"],
               ["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S"]]}
            """;

    /** From the position: a run, a flip, a card home, a recycle, a waste card, and a card back from home. */
    static final Map<Notation, String> MOVES = new EnumMap<>(Map.of(
            Notation.KLONDIKE, "QH 2>1\nKC 2>F\ndraw\nrecycle\ndraw\nJS 1>F\nQS W>F\nKC F>3\ndraw\nKH W>4",
            Notation.KLONDIKE_SOLVER, "21-2 F2 2C F2 DR1 NEW DR1 1S WS C3 DR1 W4",
            Notation.KSOLVE, "21-2 F2 2C F2 DR2 NEW DR3 1S WS C3 DR2 W4",
            Notation.MINIMAL_KLONDIKE, "GF GB @@FD AD BH @AI",
            Notation.LONELYBOT_LETTERS, "GF GD @@@FE AE DH @AI",
            Notation.LONELYBOT_ARROWS, "Q♥:2▸1  K♣:2▸♣  =  =  =  J♠:1▸♠  Q♠:D▸♠  K♣:♣▸3  =  K♥:D▸4"));

    private Samples() {}

    /** A valid file of every kind that holds a deal. */
    static List<String> deals() {
        List<String> files =
                new ArrayList<>(List.of(POSITION, DIAGRAM, KSOLVE_DIAGRAM, BOARD, LONELYBOT_JSON, "pysol:24"));
        for (DealFormat format : DealFormat.values()) {
            files.add(format.write(Fixtures.seed(1, 3)));
        }
        MOVES.values().forEach(moves -> files.add("deal: " + POSITION + "\n" + moves));
        return files;
    }
}
