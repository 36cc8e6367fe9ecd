package klondike.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import klondike.Game;
import klondike.cli.io.Outputs;
import klondike.cli.io.UserError;
import klondike.cli.option.LogOption;
import klondike.deal.Deal;
import klondike.format.MoveLog;
import klondike.play.Journal;
import klondike.play.scene.Message;
import org.jspecify.annotations.Nullable;

/**
 * {@code play --log}: rewrites the log file after every move. If the file holds another game, that game is first copied to a
 * numbered file beside it, such as {@code game.1.log}.
 */
final class GameLogSaver implements Journal {
    private final LogOption option;
    private @Nullable Deal deal;
    private int moves;
    private String text = "";
    private boolean saved = true;

    GameLogSaver(LogOption option) {
        this.option = option;
    }

    @Override
    public Optional<Message> keep(Deal current, Game game) {
        text = MoveLog.write(current, game.moves());
        Optional<Path> file = option.path();
        if (deal == null && game.moveCount() > 0 && !option.isGiven()) {
            deal = current;
            return Optional.of(new Message("Carrying on. Without --log, the moves from here are not saved.", false));
        }
        boolean restarted = game.moveCount() == 0 && moves > 1;
        try {
            Optional<Path> backup =
                    Objects.equals(current, deal) && !restarted ? Optional.empty() : file.flatMap(this::backUp);
            deal = current;
            moves = game.moveCount();
            file.ifPresent(path -> Outputs.write(path, text));
            saved = true;
            return backup.map(
                    path -> new Message("What the log held before is now in " + path.getFileName() + ".", false));
        } catch (UserError failure) {
            saved = false;
            return Optional.of(new Message("Not saved: " + failure.getMessage() + ".", true));
        }
    }

    /** The log of the last game. */
    String text() {
        return text;
    }

    boolean isSaved() {
        return saved;
    }

    /** Copies the file to the first free numbered name, unless it holds nothing that would be lost. */
    private Optional<Path> backUp(Path path) {
        try {
            String old = Files.isRegularFile(path) ? new String(Files.readAllBytes(path), UTF_8) : "";
            if (old.isEmpty() || old.equals(text) || old.endsWith("\nmoves: 0\n")) {
                return Optional.empty();
            }
            String name = String.valueOf(path.getFileName());
            // The number goes before the extension, or at the end if there is none.
            Path free = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(
                            number -> path.resolveSibling(name.replaceFirst("(?<=.)(\\.[^.]*)?$", "." + number + "$0")))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            return Optional.of(Files.copy(path, free));
        } catch (IOException failure) {
            throw UserError.cannot("keep a copy of", path, failure);
        }
    }
}
