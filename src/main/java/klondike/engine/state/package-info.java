/** A position packed into a few sets of cards, what stays fixed while it is searched, and its easier variants. */
package klondike.engine.state;
