/** The limits of a search: nodes, time and memory. */
@NullMarked
package klondike.engine.budget;

import org.jspecify.annotations.NullMarked;
