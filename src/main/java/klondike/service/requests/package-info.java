/** A record for each question, with its options. Every door takes those, so a new one is added here and in no door. */
@NullMarked
package klondike.service.requests;

import org.jspecify.annotations.NullMarked;
