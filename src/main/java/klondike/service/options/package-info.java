/** The one table of options, and what their values mean. */
@NullMarked
package klondike.service.options;

import org.jspecify.annotations.NullMarked;
