/** Listing, ordering and making the engine's moves, and turning them back into real ones. Not exported. */
@NullMarked
package klondike.engine.moves;

import org.jspecify.annotations.NullMarked;
