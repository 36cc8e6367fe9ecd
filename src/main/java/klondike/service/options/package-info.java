/** The options that questions share, what their values mean, and the errors in them. */
package klondike.service.options;
