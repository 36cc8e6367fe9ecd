/** Translates keys and mouse gestures into moves and actions, in the same way for every view. Not exported. */
@NullMarked
package klondike.play.input;

import org.jspecify.annotations.NullMarked;
