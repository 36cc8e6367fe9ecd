/**
 * The fast solver. {@link klondike.engine.Engine} is the way in; docs/engine.md has a glossary and a worked example.
 *
 * <p>Data flows one way: a position is packed ({@code state}), its moves are listed and made ({@code moves}), a search
 * chooses among them ({@code search}), and a winning line is turned back into real moves for the rules to check.
 */
package klondike.engine;
