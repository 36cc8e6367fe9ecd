package klondike.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import klondike.Position;
import klondike.Rules;
import klondike.solver.Limits;
import klondike.solver.ProofResult;
import klondike.solver.Solver;
import klondike.solver.Stop;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.testing.SmallPositions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProofTest {
    private static final Position LOST = Fixtures.seed(1, 3);

    private static String proofOf(Position position) throws IOException {
        StringBuilder text = new StringBuilder();
        new Solver().prove(position).proof().orElseThrow().write(text);
        return text.toString();
    }

    private static Optional<String> flawOf(String text) throws IOException {
        return Proof.read(new StringReader(text)).flaw();
    }

    @Test
    void everyLossUnderAnyRulesHasAProofThatHoldsAsText() throws IOException {
        Random random = new Random(1);
        Solver solver = new Solver();
        int losses = 0;
        for (int i = 0; i < 1500; i++) {
            Position small = i % 4 == 0 ? SmallPositions.withLongTalon(random) : SmallPositions.generate(random, 22);
            Rules rules = small.rules().withCardsBack(random.nextBoolean());
            Position position = small.withRules(i % 3 == 0 ? rules : rules.withPasses(1 + random.nextInt(3)));
            ProofResult proved = solver.prove(position);
            assertThat(proved.proof().isPresent()).isEqualTo(proved.result().verdict() == Verdict.UNWINNABLE);
            if (proved.proof().isPresent()) {
                StringBuilder text = new StringBuilder();
                proved.proof().get().write(text);
                Proof read = Proof.read(new StringReader(text.toString()));
                assertThat(read.position()).isEqualTo(position);
                assertThat(read.flaw()).isEmpty();
                losses++;
            }
        }
        assertThat(losses).isGreaterThan(300);
    }

    @Test
    void aProofFromMidGameStatesThePassesLeft() throws IOException {
        Position position = LOST.withRules(Rules.DRAW_THREE.withPasses(3));
        for (int i = 0; i < 10; i++) {
            position = position.play(position.drawOrRecycle());
        }
        assertThat(proofOf(position)).contains("passes: 2\n");
        assertThat(flawOf(proofOf(position))).isEmpty();
    }

    /** The AC is loose and safe, so its move is the only one, and it would lead back to the same pattern. */
    @Test
    void aPatternCannotProveItselfThroughASafeCard() throws IOException {
        String circular =
                "proof: 1\ndeal: " + Fixtures.seed(2, 3) + "\ndraw: 3\n1234567 0000 :" + "?".repeat(24) + " 0 * >";
        assertThat(new Solver().solve(Fixtures.seed(2, 3)).verdict()).isEqualTo(Verdict.WINNABLE);
        assertThat(flawOf(circular)).get().asString().matches("line 4 .*: A. to its foundation leads out of the proof");
    }

    @Test
    void aProofWithoutItsLastLineOrALinkIsRefused() throws IOException {
        List<String> lines = proofOf(LOST).lines().toList();
        assertThat(flawOf(String.join("\n", lines.subList(0, lines.size() - 1))))
                .get()
                .asString()
                .contains("cut off");

        // A pattern's last link was added because none of the others covered a move.
        for (int i = 3; i < lines.size(); i++) {
            List<String> damaged = new ArrayList<>(lines);
            damaged.set(i, lines.get(i).replaceFirst("(>.*) \\d+$", "$1"));
            if (!damaged.equals(lines)) {
                assertThat(flawOf(String.join("\n", damaged)))
                        .get()
                        .asString()
                        .startsWith("line " + (i + 1) + " ")
                        .contains("leads out");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, 3, passes: 1, passes: 2",
        "2, 3, passes: 1, passes: unlimited",
        "2, 3, draw: 3, draw: 1",
        "360, 1, back: no, back: yes"
    })
    void aLoosenedHeaderIsRefused(int seed, int draw, String header, String looser) throws IOException {
        Rules rules = Fixtures.draw(draw).withCardsBack(false);
        Position position = Fixtures.seed(seed, draw).withRules(draw == 1 ? rules : rules.withPasses(1));
        assertThat(flawOf(proofOf(position).replace(header, looser))).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "proof: 1, proof: 2, 'proof: 1'",
        "draw: 3, deal: 1, repeated",
        "draw: 3, drew: 3, headers",
        "draw: 3, draw: 0, 1 to 24",
        "9D |, 4C |, 4C",
        "1234567 0000, 1234568 0000, locked cards",
        "1234567 0000, 1234567 000e, height",
        "1234567 0000, 1234567 0001, both home",
        "> 2, > 0, link"
    })
    void aDamagedTextNamesItsLineAndTheCause(String good, String bad, String cause) throws IOException {
        String text = proofOf(LOST).replace(good, bad);
        assertThatThrownBy(() -> flawOf(text))
                .isInstanceOf(ProofFormatException.class)
                .hasMessageStartingWith("line ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"32, 65", "10, 20"})
    void anEndlessLineOrFileIsRefused(int code, String limit) {
        Reader endless = new Reader() {
            @Override
            public int read(char[] buffer, int start, int length) {
                Arrays.fill(buffer, start, start + length, (char) code);
                return length;
            }

            @Override
            public void close() {}
        };
        assertThatThrownBy(() -> Proof.read(endless)).hasMessageContaining(" " + limit + ",");
    }

    @Test
    void aLimitThatRunsOutAfterTheVerdictLeavesItWithoutAProof() {
        long verdictNodes = new Solver().solve(LOST).nodes();
        ProofResult result = new Solver(Limits.DEFAULT.withMaxNodes(verdictNodes + 5)).prove(LOST);
        assertThat(result.result().verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(result.proof()).isEmpty();
        assertThat(result.stop()).contains(Stop.NODE_LIMIT);
    }
}
