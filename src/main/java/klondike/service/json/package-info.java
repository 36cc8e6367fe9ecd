/** Requests and replies as lines of JSON. */
@NullMarked
package klondike.service.json;

import org.jspecify.annotations.NullMarked;
