/** The Swing view. Nothing else loads AWT. */
@NullMarked
package klondike.table.window;

import org.jspecify.annotations.NullMarked;
