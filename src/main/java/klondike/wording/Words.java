package klondike.wording;

import java.util.Locale;

/** Numbers in sentences, the same in every locale. */
public final class Words {
    private Words() {}

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 move" or "1,200 moves". */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    public static String percent(double fraction) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * fraction);
    }

    public static String result(boolean won) {
        return won ? "won" : "unfinished";
    }
}
