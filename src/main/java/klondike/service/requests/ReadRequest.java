package klondike.service.requests;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import klondike.picture.Pixels;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;

/**
 * Asks what a picture of a table shows.
 *
 * @param stock how many cards are left in the stock, if the user has said
 */
public record ReadRequest(Pixels picture, OptionalInt stock) {
    /** The command takes a file in its place. */
    public static final Option PICTURE =
            Option.of("picture", Option.Value.PICTURE, "PICTURE", "A screenshot of the whole table.");

    public static final Option STOCK = Option.of(
            "stock",
            Option.Value.NUMBER,
            "N",
            "The cards left in the stock, which a picture does not show. Default: a guess.");

    public static final List<Option> OPTIONS = List.of(PICTURE, STOCK, Option.JSON);

    private static final int FULL_STOCK = 24;

    /** The door gives the pixels that the text of its {@link #PICTURE} stands for. */
    public static ReadRequest of(Options given, Function<String, Pixels> pictures) {
        String picture = given.text(PICTURE).orElseThrow(() -> new UserError("give a ", PICTURE));
        OptionalInt stock = stock(given);
        return new ReadRequest(pictures.apply(picture), stock);
    }

    public static OptionalInt stock(Options given) {
        if (!given.has(STOCK)) {
            return OptionalInt.empty();
        }
        long count = given.wholeNumber(STOCK);
        if (count < 0 || count > FULL_STOCK) {
            throw new UserError(STOCK, " is 0 to " + FULL_STOCK + ", not " + count);
        }
        return OptionalInt.of((int) count);
    }
}
