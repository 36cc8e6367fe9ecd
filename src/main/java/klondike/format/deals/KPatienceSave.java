package klondike.format.deals;

import java.util.ServiceLoader;
import klondike.Position;
import klondike.format.FormatException;
import klondike.format.text.Line;

/** A game that KPatience saved. Its parser is a service provider, so that a build with no XML parser can leave it out. */
public final class KPatienceSave {
    public interface Parser {
        Position parse(String text);
    }

    private KPatienceSave() {}

    /** Whether a text is XML, and so can only be a saved game. */
    public static boolean matches(String text) {
        return Line.stream(text).limit(1).anyMatch(line -> line.text().matches("(?is)<(?:\\?xml|!|kpat-game).*"));
    }

    /** Returns the position at which the game was saved, under the rules that it was played by. */
    public static Position parse(String text) {
        for (Parser parser : ServiceLoader.load(Parser.class, Parser.class.getClassLoader())) {
            return parser.parse(text);
        }
        throw new FormatException(
                "a KPatience saved game is read only by the Java program; give the number of its deal, as in kpat:7");
    }
}
