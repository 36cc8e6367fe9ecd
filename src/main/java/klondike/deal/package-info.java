/** Numbered deals: the shuffles by which this program and others make a deal from a seed. Every type is immutable and thread-safe. */
@NullMarked
package klondike.deal;

import org.jspecify.annotations.NullMarked;
