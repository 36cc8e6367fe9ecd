package klondike.web;

import java.io.ByteArrayInputStream;
import java.util.MissingResourceException;
import java.util.Objects;
import klondike.engine.network.ValueNetwork;
import klondike.picture.Networks;
import klondike.picture.Pixels;
import klondike.service.json.Protocol;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What JavaScript can call. */
public final class Exports {
    // A reply holds its notices and its internal error, so nobody else is told.
    private static final Protocol PROTOCOL = new Protocol(text -> pixels(), notice -> {}, failure -> {
        if (failure instanceof MissingResourceException missing) {
            throw missing;
        }
    });

    /** A JavaScript function, which is given the share of a review or a reading that is done, and a review's chances so far in JSON. */
    @JSFunctor
    public interface Progress extends JSObject {
        void report(double share, String chances);
    }

    /** Pixels in JavaScript. TeaVM copies an {@code Int8Array} quickly, in small pieces that fit the linear memory. */
    public interface Picture extends JSObject {
        @JSProperty
        int getWidth();

        @JSProperty
        int getHeight();

        @JSProperty
        byte[] getData();
    }

    /** The picture of the request being answered. */
    private static @Nullable Picture picture;

    private Exports() {}

    /**
     * Answers one line of JSON with another, as {@code serve} does. If that needs a network which has not been supplied, it
     * gives the name of its file instead. A module cannot wait for a download, so the caller fetches it and asks again.
     *
     * @param pixels what the request's {@code picture} stands for
     */
    @JSExport
    public static String ask(String request, @Nullable Picture pixels, @Nullable Progress progress) {
        picture = pixels;
        try {
            return progress == null
                    ? PROTOCOL.reply(request)
                    : PROTOCOL.reply(request, (share, chances) -> progress.report(share, chances.toString()));
        } catch (MissingResourceException missing) {
            return missing.getKey();
        } finally {
            picture = null;
        }
    }

    private static Pixels pixels() {
        Picture given = Objects.requireNonNull(picture);
        Pixels.requireSize(given.getWidth(), given.getHeight());
        return new Pixels(given.getWidth(), given.getHeight(), given.getData());
    }

    @JSExport
    public static void supply(String name, byte[] file) {
        if (name.equals(Networks.FILE)) {
            Networks.supply(new ByteArrayInputStream(file));
        } else {
            ValueNetwork.supply(name, new ByteArrayInputStream(file));
        }
    }
}
