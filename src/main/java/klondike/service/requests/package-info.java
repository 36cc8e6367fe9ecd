/** A record for each question, with its options. Every door takes those, so a new one is added here and in no door. */
package klondike.service.requests;
