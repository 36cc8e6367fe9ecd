/** The search for short lines, which counts real moves and tells twins apart. Not exported. */
@NullMarked
package klondike.engine.shortest;

import org.jspecify.annotations.NullMarked;
