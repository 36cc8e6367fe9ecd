/** Requests and replies as lines of JSON. */
package klondike.service.json;
