/**
 * The formats of a deal or position, each in a class of its own. Not exported.
 *
 * <p>To add a format, write a class here whose {@code parse} method fills an {@code UncheckedPosition}, and have
 * {@link klondike.format.deals.DealReader} recognise it, and {@code DealLines} find its end if it has several lines.
 * If it is to be written too, give the class a {@code write}
 * method and add a constant to {@code DealFormat}.
 */
package klondike.format.deals;
