/** Shows a game in a Swing window. No other package loads AWT. Not exported. */
package klondike.play.window;
