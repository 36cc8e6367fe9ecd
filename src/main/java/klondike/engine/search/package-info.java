/** The depth-first search, its table, and the portfolio that shares nodes between games. Not exported. */
@NullMarked
package klondike.engine.search;

import org.jspecify.annotations.NullMarked;
