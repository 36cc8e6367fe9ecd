/** The Java side of Python's environment and oracle. It fills arrays, so that one call serves many games. */
package klondike.python.learning;
