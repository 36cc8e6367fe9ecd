/** A record for each answer, with its JSON. Programs depend on those keys. */
@NullMarked
package klondike.service.replies;

import org.jspecify.annotations.NullMarked;
