/** Decodes picture files for the doors that run on a JVM. The service takes pixels, and so needs no {@code java.desktop}. */
package klondike.cli.image;
