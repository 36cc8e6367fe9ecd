/** The rules, plainly: cards, positions, moves and games. Every type is immutable and thread-safe. */
@NullMarked
package klondike;

import org.jspecify.annotations.NullMarked;
