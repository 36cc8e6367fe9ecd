package klondike.cli;

import java.util.Locale;

/** Numbers in sentences, the same in every locale. */
final class Words {
    private Words() {}

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 move" or "1,200 moves". */
    static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    static String percent(double fraction) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * fraction);
    }

    static String result(boolean won) {
        return won ? "won" : "unfinished";
    }
}
