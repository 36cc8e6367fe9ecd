/** One class for each command. A command checks its options, calls the library, and hands the answer to a printer. */
@NullMarked
package klondike.cli.command;

import org.jspecify.annotations.NullMarked;
