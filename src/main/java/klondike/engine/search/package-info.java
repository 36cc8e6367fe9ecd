/** Depth-first search, its transposition table, and the portfolio that shares the work among easier games. */
package klondike.engine.search;
