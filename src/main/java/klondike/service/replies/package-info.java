/** A record for each answer, with its JSON. Programs depend on those keys. */
package klondike.service.replies;
