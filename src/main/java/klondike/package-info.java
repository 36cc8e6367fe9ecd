/**
 * The rules of Klondike: cards, positions, moves and games. Every type is immutable and thread-safe.
 *
 * <p>The <i>tableau</i> is the seven columns. A <i>run</i> is a sequence of face-up cards that descend in alternating
 * colours. A <i>draw</i> turns cards from the <i>stock</i> onto the <i>waste</i>, and a <i>recycle</i> puts the waste back
 * as the stock. An <i>opening</i> is a fresh deal. The game is won when every card is on its suit's <i>foundation</i>.
 *
 * <p>A new rule is a field of {@link klondike.Rules}, is enforced in {@code Legality} and {@link klondike.Position}, and
 * gets its name in {@code klondike.spelling.Rule}.
 */
@NullMarked
package klondike;

import org.jspecify.annotations.NullMarked;
