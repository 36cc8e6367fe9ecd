/** Depth-first search, its transposition table, and the portfolio that shares the work among easier games. */
@NullMarked
package klondike.engine.search;

import org.jspecify.annotations.NullMarked;
