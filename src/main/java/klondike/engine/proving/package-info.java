/** Writes down a loss that the search has found as a proof that can be checked without the search. */
package klondike.engine.proving;
