package klondike.format;

import java.util.Locale;
import java.util.Objects;
import klondike.format.text.Line;

/**
 * How a bare pack was dealt: a text that holds 52 cards, and does not show how they lie. Programs differ in this, so {@link
 * GameReader#withOrder} must be told. The stock follows the columns, unless the text's lines, labels or arrays put it elsewhere.
 */
public enum PackOrder {
    /** One column after another, each with its deepest card first. The stock is turned from its first card. */
    COLUMNS_FIRST,
    /** One column after another, and the stock is turned from its last card. This is MinimalKlondike's order. */
    COLUMNS_LAST,
    /** Dealt across the table, row after row. The stock is turned from its first card. */
    ROWS_FIRST,
    /** Dealt across the table, and the stock is turned from its last card. */
    ROWS_LAST;

    /**
     * {@return the order that {@link #toString} calls by this name}
     *
     * @param name the name, in any letter case
     * @throws IllegalArgumentException if there is none
     */
    public static PackOrder named(String name) {
        Objects.requireNonNull(name, "name");
        for (PackOrder order : values()) {
            if (order.toString().equalsIgnoreCase(name.replace(" ", ""))) {
                return order;
            }
        }
        throw new IllegalArgumentException(
                "an order is columns or rows, a comma, and first or last, as in columns,first; not "
                        + Line.quote(name));
    }

    /** Returns the order's name on the command line, such as {@code columns,first}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ',');
    }
}
