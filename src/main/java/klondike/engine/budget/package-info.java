/** The limits of a search: nodes, time and memory. */
package klondike.engine.budget;
