/** The protocol of {@code klondike serve}: reads requests, has the commands answer them, and writes the replies. */
@NullMarked
package klondike.cli.serve;

import org.jspecify.annotations.NullMarked;
