/** The commands: parse, call, print. Internal. */
@NullMarked
package klondike.cli;

import org.jspecify.annotations.NullMarked;
