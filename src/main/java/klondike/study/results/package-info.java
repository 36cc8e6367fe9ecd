/** Works on the rows that a study has produced: counts them, merges their files, and resumes a file. Not exported. */
package klondike.study.results;
