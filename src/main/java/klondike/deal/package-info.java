/** Numberings: a seed becomes a deal. Every type is immutable and thread-safe. */
@NullMarked
package klondike.deal;

import org.jspecify.annotations.NullMarked;
