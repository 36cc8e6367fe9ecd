/** Positions and move logs to and from text. Every type is immutable and thread-safe. */
@NullMarked
package klondike.format;

import org.jspecify.annotations.NullMarked;
