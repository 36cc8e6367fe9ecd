/** Players that do not see the face-down cards. Not exported. */
@NullMarked
package klondike.engine.blind;

import org.jspecify.annotations.NullMarked;
