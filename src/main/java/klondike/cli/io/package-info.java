/** How a command meets the outside: the standard streams, files, the terminal, errors and exit statuses. */
@NullMarked
package klondike.cli.io;

import org.jspecify.annotations.NullMarked;
