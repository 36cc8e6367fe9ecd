/** A small neural network that estimates how well a player who cannot see every card will do from a state. */
package klondike.engine.network;
