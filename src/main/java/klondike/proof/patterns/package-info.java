/**
 * The heart of the checker: what a pattern stands for, which moves leave it, and when one pattern covers another. Not
 * exported.
 */
package klondike.proof.patterns;
