/** Players that do not see the face-down cards. */
package klondike.engine.blind;
