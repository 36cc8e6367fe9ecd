/**
 * Reads and writes positions and move logs. Every type is immutable and thread-safe.
 *
 * <p>The parsers are in subpackages that are not exported: {@code deals} has a class for each deal format, {@code moves}
 * a class for each move notation, and {@code text} what they share.
 */
@NullMarked
package klondike.format;

import org.jspecify.annotations.NullMarked;
