/**
 * What all formats share: decoding a file, cleaning its lines, and the spelling of cards and rules. Not exported.
 */
package klondike.format.text;
