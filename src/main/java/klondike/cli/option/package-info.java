/** Groups of options that several commands, or the Spark job, have in common. */
package klondike.cli.option;
