/** Groups of options that several commands, or the Spark job, have in common. */
@NullMarked
package klondike.cli.option;

import org.jspecify.annotations.NullMarked;
