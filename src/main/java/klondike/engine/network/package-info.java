/** A small neural network that estimates how well a player who cannot see every card will do from a state. */
@NullMarked
package klondike.engine.network;

import org.jspecify.annotations.NullMarked;
