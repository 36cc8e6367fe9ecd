/** The pack and its layouts, which numberings and deck formats share. Not exported. */
@NullMarked
package klondike.deal.pack;

import org.jspecify.annotations.NullMarked;
