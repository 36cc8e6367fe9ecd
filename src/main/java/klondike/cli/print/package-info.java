/** What the commands print, as text for people and as JSON for scripts. */
@NullMarked
package klondike.cli.print;

import org.jspecify.annotations.NullMarked;
