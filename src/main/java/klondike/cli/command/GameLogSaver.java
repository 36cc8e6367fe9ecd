package klondike.cli.command;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import klondike.Game;
import klondike.cli.io.Outputs;
import klondike.cli.option.LogOption;
import klondike.format.played.PartialDeal;
import klondike.play.Journal;
import klondike.play.scene.Message;
import klondike.service.options.UserError;
import org.jspecify.annotations.Nullable;

/**
 * {@code play --log}: rewrites the log file after every move. If the file holds another game, that game is first copied to a
 * numbered file beside it, such as {@code game.1.log}.
 */
final class GameLogSaver implements Journal {
    /** A log, as {@code play} writes it, of a game in which no move has been made and no card has been typed. */
    private static final Pattern UNPLAYED =
            Pattern.compile("(# \\S+\n)?deal: [^#?\n]*\n(\\w+: -?\\w+\n){1,9}moves: 0\n");

    private final LogOption option;
    private @Nullable PartialDeal deal;
    private int moves;
    private String text = "";
    /** What was last written of the current game. The file may be replaced without a copy while it still holds this. */
    private String written = "";

    /** The deal of a game with real cards changes as they are named, and no other game can follow it. */
    private boolean realCards;

    private boolean saved = true;

    GameLogSaver(LogOption option) {
        this.option = option;
    }

    @Override
    public Optional<Message> keep(PartialDeal current, Game game) {
        realCards |= !current.isWhole();
        text = current.log(game.moves());
        if (deal == null && game.moveCount() > 0 && !option.isGiven() && !realCards) {
            deal = current;
            return Optional.of(new Message("Carrying on. Without --log, the moves from here are not saved.", false));
        }
        boolean restarted = game.moveCount() == 0 && moves > 1;
        if (restarted || (!realCards && !Objects.equals(current, deal))) {
            written = "";
        }
        deal = current;
        moves = game.moveCount();
        try {
            Optional<Path> backup = option.path().flatMap(path -> Outputs.write(path, text, this::isReplaceable));
            written = text;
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

    private boolean isReplaceable(String old) {
        return old.equals(written) || UNPLAYED.matcher(old).matches();
    }
}
