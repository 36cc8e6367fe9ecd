/** Shows a game in a terminal: on the whole screen, or as plain lines for scripts and screen readers. Not exported. */
package klondike.play.terminal;
