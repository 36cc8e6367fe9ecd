/** Translates keys and mouse gestures into moves and actions, in the same way for every view. Not exported. */
package klondike.play.input;
