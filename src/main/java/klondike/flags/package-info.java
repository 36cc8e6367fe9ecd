/** The service's options as picocli's flags, for the commands and the cluster job. */
package klondike.flags;
