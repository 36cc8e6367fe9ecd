/** The ways in which seeds are written, which both ranges and the deal formats read. Not exported. */
package klondike.deal.text;
