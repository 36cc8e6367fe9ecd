/** The Swing view. Nothing else loads AWT. */
@NullMarked
package klondike.play.window;

import org.jspecify.annotations.NullMarked;
