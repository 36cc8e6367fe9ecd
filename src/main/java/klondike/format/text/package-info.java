/**
 * What all formats share: decoding a file, cleaning its lines, and the spelling of cards and rules. Not exported.
 */
@NullMarked
package klondike.format.text;

import org.jspecify.annotations.NullMarked;
