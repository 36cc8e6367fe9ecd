package klondike.wording;

import java.util.List;
import java.util.Locale;

/** Numbers and results as they appear in sentences, the same in every locale. */
public final class Words {
    private Words() {}

    /** Such as "1,200". Java takes a hundredth of a second to find its first comma, so a small number does not ask. */
    public static String number(long value) {
        return -1000 < value && value < 1000 ? Long.toString(value) : String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 move" or "1,200 moves". */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Such as "7H", "7H or 8S" or "7H, 8S and 9D". There must be at least one item. */
    public static String list(List<?> items, String conjunction) {
        List<String> names = items.stream().map(Object::toString).toList();
        int last = names.size() - 1;
        return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " " + conjunction + " ") + names.get(last);
    }

    /** Such as "2.5", with this many digits after the point. */
    public static String decimal(double value, int digits) {
        return String.format(Locale.ROOT, "%." + digits + "f", value);
    }

    /** Such as "81.95%" for 0.8195. */
    public static String percent(double fraction) {
        return decimal(100 * fraction, 2) + "%";
    }

    /** Such as "95% interval 20.77% to 93.85%". */
    public static String interval(double low, double high) {
        return "95% interval " + percent(low) + " to " + percent(high);
    }

    /** The text with a capital first letter. It must not be empty. */
    public static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** The result of a game. One that is not won is unfinished, since only a search can tell that it is lost. */
    public static String result(boolean won) {
        return won ? "won" : "unfinished";
    }
}
