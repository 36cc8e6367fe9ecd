/**
 * The layout of a move log, and the notations for moves, each in a class of its own. Not exported.
 *
 * <p>To add a notation, write a class here that reads a line into {@link klondike.format.moves.ParsedMove}s, and add a
 * constant to {@code Notation}. It is then tried on every log. {@code ForeignMoves} and {@code MoveResolver} do the work
 * that most notations need.
 */
package klondike.format.moves;
