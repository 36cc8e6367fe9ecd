package app;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.advice.BlindPlayer;
import klondike.advice.Difficulty;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.format.DealFormat;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.proof.Proof;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.study.MergedResults;
import klondike.study.ResultReader;
import klondike.study.ResultWriter;
import klondike.study.Study;

/** Uses each part of the library that needs a dependency, a resource or a module of the JDK. */
public final class App {
    public static void main(String[] arguments) throws Exception {
        Solver solver = new Solver();
        Position deal = Numbering.DEFAULT.deal(42, Rules.DRAW_THREE);
        Result.Winnable win = (Result.Winnable) solver.solveShort(deal);
        check(Game.of(deal).play(win.moves()).position().isWon(), "a short line wins");

        StringWriter proof = new StringWriter();
        solver.prove(Numbering.DEFAULT.deal(1, Rules.DRAW_THREE)).proof().orElseThrow().write(proof);
        check(Proof.read(new StringReader(proof.toString())).flaw().isEmpty(), "a proof holds");

        check(deal.refusal(new BlindPlayer().hint(PlayerView.of(deal)).line().get(0)).isEmpty(), "a hint is legal");
        check(Difficulty.of(Numbering.DEFAULT.deal(1, Rules.DRAW_THREE)) == Difficulty.MAX, "a lost deal is hardest");

        GameReader reader = new GameReader();
        check(reader.deal(DealFormat.JSON.write(deal)).position().equals(deal), "JSON is read back");
        try {
            reader.deal("<kpat-game game-type='spider'/>");
            check(false, "a saved game of Spider is refused");
        } catch (FormatException refused) {
            check(refused.problem().contains("spider"), "XML is read");
        }

        Study study = new Study();
        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        ResultWriter writer = new ResultWriter(csv, study);
        writer.writeHeader();
        check(study.run(SeedRange.of(1, 12).deals(Rules.DRAW_THREE), writer::write).winnable() == 11, "11 of 12 win");
        MergedResults merged = MergedResults.ofVerdicts();
        merged.addAll(new ResultReader(new ByteArrayInputStream(csv.toByteArray()), reader));
        check(merged.tallies().get("draw 3").winnable() == 11, "CSV is read back");
        check(merged.report("twelve deals").contains("twelve deals"), "the report is made");
        check(merged.report("").matches("(?s).*made by klondike \\d.*"), "the report has a version");

        System.out.println("works on Java " + Runtime.version().feature() + ", in " + Solver.class.getModule());
    }

    private static void check(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError(claim);
        }
    }
}
