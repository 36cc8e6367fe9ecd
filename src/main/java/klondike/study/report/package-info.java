/** A study as one HTML page with charts. Not exported. */
package klondike.study.report;
