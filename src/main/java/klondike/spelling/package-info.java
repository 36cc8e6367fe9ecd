/** How the rules are written, wherever they are. */
@NullMarked
package klondike.spelling;

import org.jspecify.annotations.NullMarked;
