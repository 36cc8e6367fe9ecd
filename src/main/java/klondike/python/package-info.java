/** The Java side of the Python package, which calls it through JPype. */
package klondike.python;
