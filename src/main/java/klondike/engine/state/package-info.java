/** A position packed into a few sets of cards, what stays fixed while it is searched, and its easier variants. */
@NullMarked
package klondike.engine.state;

import org.jspecify.annotations.NullMarked;
