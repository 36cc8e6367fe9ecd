/** Players that do not see the face-down cards. */
@NullMarked
package klondike.engine.blind;

import org.jspecify.annotations.NullMarked;
