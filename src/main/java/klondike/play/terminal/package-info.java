/** The full-screen view for a terminal, and the plain view for scripts and screen readers. */
@NullMarked
package klondike.play.terminal;

import org.jspecify.annotations.NullMarked;
