package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import klondike.Game;
import klondike.Position;
import klondike.cli.image.PictureFiles;
import klondike.format.GameReader;
import klondike.play.window.Screenshots;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures, at the command line and in {@code serve}. */
class ReadTest {
    @TempDir
    static Path folder;

    private static Position position;
    private static Path table;

    @BeforeAll
    static void takeAScreenshot() throws IOException {
        Game game = new GameReader()
                .replay(Files.readString(Path.of("deals/won.log")))
                .game();
        position = game.restart().play(game.moves().subList(0, 20)).position();
        assertThat(position.waste()).hasSizeGreaterThan(3);
        assertThat(position.foundationTops()).isNotEmpty();
        table = Files.write(folder.resolve("table.png"), PictureFiles.of(Screenshots.of(position), "png"));
    }

    private static Run piped(byte[] file, Object... args) {
        return Run.run(new ByteArrayInputStream(file), new ByteArrayOutputStream(), args);
    }

    private static String served(byte[] file) {
        String picture = Base64.getEncoder().encodeToString(file);
        return Run.withInput("{\"id\":1,\"command\":\"read\",\"picture\":\"" + picture + "\"}", "serve")
                .out();
    }

    @Test
    void aScreenshotGivesItsPosition() {
        Run run = Run.of("read", table, "--stock", position.stock().size());

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).doesNotContain("--stock");
        assertThat(new GameReader().view(run.out())).satisfies(view -> {
            Position read = view.arrange(view.unseen());
            assertThat(read.columns())
                    .map(column -> column.faceDown().size() + " " + column.faceUp())
                    .isEqualTo(position.columns().stream()
                            .map(column -> column.faceDown().size() + " " + column.faceUp())
                            .toList());
            assertThat(read.foundationTops()).isEqualTo(position.foundationTops());
            assertThat(read.wasteTop()).isEqualTo(position.wasteTop());
            assertThat(read.stock()).hasSameSizeAs(position.stock());
        });
    }

    @Test
    void whatItPrintsIsADealForTheOtherCommands() throws IOException {
        String printed = piped(Files.readAllBytes(table), "read", "-").out();

        assertThat(printed).contains("\n# doubtful: the number of cards in the stock", "--stock");
        for (int draw : List.of(1, 3)) {
            assertThat(Run.withInput(printed, "hint", "-", "--draw", draw, "--effort", 4)
                            .out())
                    .contains("Chance of winning");
            assertThat(Run.withInput(printed, "check", "-", "--draw", draw, "--max-nodes", 100)
                            .out())
                    .isEqualTo("unknown\n");
        }
    }

    @Test
    void serveGivesTheCommandsJson() throws IOException {
        String json = Run.of("read", table, "--json").out();

        assertThat(json).contains("\"board\":{\"columns\":", "{\"pile\":\"stock\"}");
        assertThat(served(Files.readAllBytes(table))).isEqualTo("{\"id\":1," + json.substring(1));
    }

    @Test
    void aPictureWithNoTableIsRefused() throws IOException {
        byte[] blank = PictureFiles.of(new BufferedImage(200, 150, BufferedImage.TYPE_INT_RGB), "jpeg");
        Run run = piped(blank, "read", "-", "--json");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("klondike: standard input: ").contains("table");
        assertThat(served(blank)).contains("\"code\":\"no-table\",\"key\":\"picture\"");
    }

    @Test
    void badInputIsNamed() {
        assertThat(Run.of("read", "pom.xml"))
                .isEqualTo(
                        new Run(2, "", "klondike: pom.xml: this is not a picture; give a screenshot as PNG or JPEG\n"));
        assertThat(Run.of("read", table, "--picture", "x").err()).contains("Unknown option");
        assertThat(Run.of("read", "none.png").err()).contains("cannot read none.png: no such file");
        assertThat(Run.of("read", table, "--stock", "many").err()).contains("--stock takes a whole number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "solve", "hint", "deal", "replay", "verify", "batch --deals", "rate --from"})
    void noOtherCommandTakesAPicture(String command) throws IOException {
        Run run = piped(Files.readAllBytes(table), (Object[]) (command + " -").split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("this is a picture; 'klondike read'");
    }
}
