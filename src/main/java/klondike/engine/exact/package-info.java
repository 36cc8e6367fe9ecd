/** What can be proved of a position although some of its cards are unknown. */
@NullMarked
package klondike.engine.exact;

import org.jspecify.annotations.NullMarked;
