/** Reads a Klondike table from the pixels of a screenshot. {@link klondike.picture.TableReader} gives the steps. */
package klondike.picture;
