/**
 * The heart of the checker: what a pattern stands for, which moves leave it, and when one pattern covers another. Not
 * exported.
 */
@NullMarked
package klondike.proof.patterns;

import org.jspecify.annotations.NullMarked;
