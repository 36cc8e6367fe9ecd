/** Every question that a door can ask, answered once. It uses no picocli, reflection, files or threads, so it also runs in a browser. */
package klondike.service;
