/** Continues the result file of a run that was stopped. */
package klondike.study.resume;
