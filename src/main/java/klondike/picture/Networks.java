package klondike.picture;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import klondike.engine.state.RuleFamily;

/** The reader's three convolutional networks, which the programs in {@code pictures/} have fitted. Immutable. */
public final class Networks {
    /** The resource that holds their weights. */
    public static final String FILE = "pictures.network";

    private static final Map<String, Networks> LOADED = new ConcurrentHashMap<>();

    /** Some layers, each of which reads the one before. */
    record Stack(List<Convolution> layers) {
        FeatureMap apply(FeatureMap input) {
            FeatureMap map = input;
            for (Convolution layer : layers) {
                map = layer.apply(map);
            }
            return map;
        }
    }

    final Stack piles;
    final Stack edges;
    final Stack faces;

    private Networks(InputStream bytes) {
        try (DataInputStream file = new DataInputStream(new BufferedInputStream(bytes))) {
            piles = read(file);
            edges = read(file);
            faces = read(file);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Stack read(DataInputStream file) throws IOException {
        List<Convolution> layers = new ArrayList<>();
        for (int left = file.readShort(); left > 0; left--) {
            layers.add(new Convolution(file));
        }
        return new Stack(layers);
    }

    /** They are read when they are first needed. */
    static Networks trained() {
        return LOADED.computeIfAbsent(FILE, name -> new Networks(RuleFamily.open(name)));
    }

    /** Takes the file from a platform that fetches it, and does not have it among its resources. */
    public static void supply(InputStream file) {
        LOADED.put(FILE, new Networks(file));
    }
}
