/**
 * Reads and writes positions and move logs. Every type is immutable and thread-safe.
 *
 * <p>The parsers are in subpackages that are not exported: {@code deals} has a class for each deal format, {@code moves}
 * a class for each move notation, {@code scan} finds the cards in any other text, and {@code text} what they share.
 *
 * <p>A pattern that repeats a class of characters must be possessive, as in {@code \d++}, or have a small bound. The regular
 * expressions of the library for browsers recurse for each character that they may give back, and overflow the stack.
 */
@NullMarked
package klondike.format;

import org.jspecify.annotations.NullMarked;
