/** Shows a game in a terminal: on the whole screen, or as plain lines for scripts and screen readers. Not exported. */
@NullMarked
package klondike.play.terminal;

import org.jspecify.annotations.NullMarked;
