/**
 * Proofs that a position cannot be won, and their checker. It uses the rules package and nothing of the solver, so a
 * reader who doubts a verdict has only this package and {@code patterns} below it to read. docs/proofs.md has the format,
 * and says why it is sound.
 */
@NullMarked
package klondike.proof;

import org.jspecify.annotations.NullMarked;
