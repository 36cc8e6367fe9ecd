/** What a view draws. Not exported. */
@NullMarked
package klondike.play.scene;

import org.jspecify.annotations.NullMarked;
