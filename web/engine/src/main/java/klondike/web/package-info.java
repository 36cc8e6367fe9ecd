/**
 * The door of the JavaScript package. The other packages of this project stand in for the few classes that TeaVM, the
 * compiler to WebAssembly, lacks. A module runs on one thread, so none of them has anything to lock.
 */
@NullMarked
package klondike.web;

import org.jspecify.annotations.NullMarked;
