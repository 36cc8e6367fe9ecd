/** How a command meets the outside: the standard streams, files, the terminal, errors and exit statuses. */
package klondike.cli.io;
