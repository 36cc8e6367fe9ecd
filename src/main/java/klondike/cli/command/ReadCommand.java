package klondike.cli.command;

import java.util.List;
import klondike.cli.image.PictureDecoder;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.print.ReadingText;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.replies.ReadReply;
import klondike.service.requests.ReadRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "read",
        description = "Read the position from a screenshot of any solitaire app.",
        sortOptions = false,
        footer = {
            "",
            "Prints the position line, with ?? for each card that does not show, and a",
            "comment for each doubt. Compare it with the picture before you trust a verdict.",
            "Exits with 2 if it finds no Klondike table.",
            "",
            "Examples:",
            "  klondike read table.png --stock 15 > table.txt",
            "  klondike hint table.txt --draw 1"
        })
public final class ReadCommand extends ServiceCommand {
    @Parameters(paramLabel = "PICTURE", description = "A PNG or JPEG file, or - for standard input.")
    private String source;

    public ReadCommand(Console console) {
        super(console, List.of(ReadRequest.STOCK, Option.JSON));
    }

    /** The command for this {@code PICTURE} argument and these options, without picocli. */
    public ReadCommand(Console console, String source, Options options) {
        this(console);
        this.source = source;
        this.options = options;
    }

    @Override
    int run() {
        ReadReply reply = Inputs.anyFile(
                source,
                console,
                file -> service.read(
                        new ReadRequest(PictureDecoder.read(file), ReadRequest.stock(options)),
                        (share, chances) -> {}));
        if (options.has(Option.JSON)) {
            console.println(ReadReply.type().json(reply).toString());
        } else {
            ReadingText.lines(reply).forEach(console::println);
        }
        return ExitStatus.DONE;
    }
}
