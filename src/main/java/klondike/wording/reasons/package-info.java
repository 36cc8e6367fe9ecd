/** Finds the simplest reason that a player could check for a loss, and says it. No verdict rests on this. */
package klondike.wording.reasons;
