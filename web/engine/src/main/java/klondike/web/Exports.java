package klondike.web;

import java.io.ByteArrayInputStream;
import java.util.MissingResourceException;
import klondike.engine.network.ValueNetwork;
import klondike.service.json.Protocol;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What JavaScript can call. */
public final class Exports {
    // A reply holds its notices and its internal error, so nobody else is told.
    private static final Protocol PROTOCOL = new Protocol(notice -> {}, failure -> {
        if (failure instanceof MissingResourceException missing) {
            throw missing;
        }
    });

    /** A JavaScript function, which is given the share of a review that is done. */
    @JSFunctor
    public interface Progress extends JSObject {
        void report(double share);
    }

    private Exports() {}

    /**
     * Answers one line of JSON with another, as {@code serve} does. If that needs a network which has not been supplied, it
     * gives the name of its file instead. A module cannot wait for a download, so the caller fetches it and asks again.
     */
    @JSExport
    public static String ask(String request, @Nullable Progress progress) {
        try {
            return PROTOCOL.reply(request, progress == null ? share -> {} : progress::report);
        } catch (MissingResourceException missing) {
            return missing.getKey();
        }
    }

    @JSExport
    public static void supply(String name, byte[] file) {
        ValueNetwork.supply(name, new ByteArrayInputStream(file));
    }
}
