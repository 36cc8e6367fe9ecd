/**
 * Decides whether a position can be won, and finds the moves. Start with {@link klondike.solver.Solver}.
 *
 * <p>A <i>line</i> is a list of moves. Effort is counted in <i>nodes</i>, the positions whose moves the search has
 * listed; unlike time, that count does not depend on the machine.
 */
@NullMarked
package klondike.solver;

import org.jspecify.annotations.NullMarked;
