/** Reads CSV files and lists of deals, in the forms in which people save them. Not exported. */
package klondike.study.csv;
