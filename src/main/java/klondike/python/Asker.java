package klondike.python;

import klondike.cli.image.PictureDecoder;
import klondike.service.json.Protocol;
import org.jspecify.annotations.Nullable;

/** Answers one request at a time, as {@code serve} does. Python asks it for the progress, so Java never calls Python. */
public final class Asker {
    private volatile double share;
    private @Nullable Throwable bug;
    private final Protocol protocol = new Protocol(PictureDecoder::fromBase64, notice -> {}, thrown -> bug = thrown);

    public String reply(String request) {
        share = 0;
        bug = null;
        return protocol.reply(request, (done, chances) -> share = done);
    }

    /** How much of a review or a reading is done. Any thread may ask. */
    public double share() {
        return share;
    }

    /** What was thrown, if the last reply was an internal error. */
    public @Nullable Throwable bug() {
        return bug;
    }
}
