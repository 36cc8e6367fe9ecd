/** What the commands print, as text for people and as JSON for scripts. */
package klondike.cli.print;
