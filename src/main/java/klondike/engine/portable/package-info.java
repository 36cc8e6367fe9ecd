/** Arithmetic that gives the same bits on every platform, which that of the JDK does not once it is compiled for a browser. */
package klondike.engine.portable;
