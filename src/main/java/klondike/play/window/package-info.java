/** Shows a game in a Swing window. No other package loads AWT. Not exported. */
@NullMarked
package klondike.play.window;

import org.jspecify.annotations.NullMarked;
