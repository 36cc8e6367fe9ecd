/** How the rules are written, wherever they are. */
package klondike.spelling;
