/** The pack and the orders of dealing it, which both the numberings and the deal formats need. Not exported. */
@NullMarked
package klondike.deal.pack;

import org.jspecify.annotations.NullMarked;
