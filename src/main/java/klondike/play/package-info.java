/** Playing: one controller, with a view for the terminal and one for a window. */
@NullMarked
package klondike.play;

import org.jspecify.annotations.NullMarked;
