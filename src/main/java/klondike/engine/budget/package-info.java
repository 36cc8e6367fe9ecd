/** The nodes, time and memory that a search may spend. Not exported. */
@NullMarked
package klondike.engine.budget;

import org.jspecify.annotations.NullMarked;
