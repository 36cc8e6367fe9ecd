package klondike.format.deals;

import klondike.Position;
import klondike.format.FormatException;
import klondike.format.text.Line;

/** Stands in for the library's class, which needs an XML parser. */
public final class KPatienceSave {
    private KPatienceSave() {}

    public static boolean matches(String text) {
        return Line.stream(text).limit(1).anyMatch(line -> line.text().matches("(?i)<(\\?xml|!|kpat-game).*"));
    }

    @SuppressWarnings("DoNotCallSuggester")
    public static Position parse(String text) {
        throw new FormatException(
                "a KPatience saved game is read only by the Java program; give the number of its deal, as in kpat:7");
    }
}
