/** What a player asks for, by key or mouse, and the session that takes it. Not exported. */
@NullMarked
package klondike.play.input;

import org.jspecify.annotations.NullMarked;
