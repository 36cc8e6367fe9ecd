/** The pack and the orders of dealing it, which both the numberings and the deal formats need. Not exported. */
package klondike.deal.pack;
