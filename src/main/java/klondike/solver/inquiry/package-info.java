/** Several searches of one position, put together as one answer. */
@NullMarked
package klondike.solver.inquiry;

import org.jspecify.annotations.NullMarked;
