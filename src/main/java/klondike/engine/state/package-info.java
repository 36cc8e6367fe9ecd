/** The packed state, what is fixed for a deal, and the relaxed games. Not exported. */
@NullMarked
package klondike.engine.state;

import org.jspecify.annotations.NullMarked;
