/** Sentences and numbers for people, the same in the commands and during play. Not exported. */
package klondike.wording;
