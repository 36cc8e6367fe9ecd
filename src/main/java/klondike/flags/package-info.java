/** The service's options as picocli's flags, for the commands and the cluster job. */
@NullMarked
package klondike.flags;

import org.jspecify.annotations.NullMarked;
