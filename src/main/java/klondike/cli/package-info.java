/** The entry point and the root command. The packages below hold the rest, and none is exported. */
package klondike.cli;
