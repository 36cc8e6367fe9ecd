/** Text as people save it, before any format gives it a meaning. Not exported. */
@NullMarked
package klondike.format.text;

import org.jspecify.annotations.NullMarked;
