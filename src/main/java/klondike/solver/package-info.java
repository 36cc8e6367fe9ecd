/** Decides whether a position can be won, and finds the moves. */
@NullMarked
package klondike.solver;

import org.jspecify.annotations.NullMarked;
