/** One class for each command. A command checks its options, calls the library, and hands the answer to a printer. */
package klondike.cli.command;
