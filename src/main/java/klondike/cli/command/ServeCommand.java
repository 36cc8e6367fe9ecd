package klondike.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import klondike.cli.image.PictureDecoder;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.FileErrors;
import klondike.format.text.LineReader;
import klondike.service.json.Protocol;
import picocli.CommandLine.Command;

@Command(
        name = "serve",
        description = "Answer another program's requests, one line of JSON each.",
        footer = {
            "",
            "Reads standard input until it ends, and replies on standard output. A request",
            "has an id, a command, a deal, and optionally the moves played. Its other keys",
            "are the command's flags, without dashes. The commands are check, solve, hint,",
            "position, deal, review, analyse, verify and read. In place of a deal, verify",
            "takes a proof, and read a picture: the bytes of its file, in base64.",
            "",
            "Examples of requests:",
            "  {\"id\": 1, \"command\": \"check\", \"deal\": \"42\", \"draw\": 1}",
            "  {\"id\": 2, \"command\": \"hint\", \"deal\": \"42\", \"played\": [\"AD 6>F\", \"draw\"]}"
        })
public final class ServeCommand extends ServiceCommand {
    private static final long LONG_SEARCH_NANOS = TimeUnit.SECONDS.toNanos(1);

    public ServeCommand(Console console) {
        super(console, List.of());
    }

    @Override
    int run() {
        Protocol protocol = new Protocol(PictureDecoder::fromBase64, this::notice, bug -> {
            console.message("internal error; please report it, with the request and the lines below");
            bug.printStackTrace(console.err());
        });
        LineReader lines = new LineReader(new InputStreamReader(console.in(), UTF_8), Protocol.MAX_BYTES);
        try {
            for (Optional<String> line; (line = lines.read()).isPresent(); ) {
                // Some editors start a file with a byte-order mark.
                String request = line.get().startsWith("\uFEFF") ? line.get().substring(1) : line.get();
                if (request.length() > Protocol.MAX_BYTES || !request.isBlank()) {
                    reply(protocol, request);
                }
            }
        } catch (IOException failure) {
            throw FileErrors.cannot("read", "standard input", failure);
        }
        return ExitStatus.DONE;
    }

    private void reply(Protocol protocol, String request) {
        long started = System.nanoTime();
        console.checkedPrintln(protocol.reply(request));
        console.checkedOut().flush();
        // A long search leaves large tables behind. An idle server allocates nothing, so nothing else would free them.
        if (System.nanoTime() - started > LONG_SEARCH_NANOS) {
            System.gc();
        }
    }
}
