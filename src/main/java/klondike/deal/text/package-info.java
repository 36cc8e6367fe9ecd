/** The ways in which seeds are written, which both ranges and the deal formats read. Not exported. */
@NullMarked
package klondike.deal.text;

import org.jspecify.annotations.NullMarked;
