/** The packed state, the move generator and the search. Internal; docs/engine.md explains it. */
@NullMarked
package klondike.engine;

import org.jspecify.annotations.NullMarked;
