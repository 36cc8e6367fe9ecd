/** Lists, orders and makes the moves of a packed state, and turns them back into real moves. Most pruning is here. */
package klondike.engine.moves;
