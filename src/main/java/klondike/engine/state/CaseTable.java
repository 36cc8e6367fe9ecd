package klondike.engine.state;

/**
 * A question about a state or a move, whose answer is up to five small numbers. Each combination of them is a <i>case</i>,
 * and has fitted weights of its own. The tables that share an array of weights lie one after another in it, so a table of 2
 * by 3 that starts at 10 has the cases 10 to 15, and its answer (1, 0) is case 13.
 *
 * <p>It is a record so that the JIT compiler treats its fields as constants.
 *
 * @param first the number of its first case
 * @param end the number after its last case
 * @param size2 how many values the second number has, and likewise for the others
 */
public record CaseTable(int first, int end, int size2, int size3, int size4, int size5) {
    /** A table that starts at a case, with so many values for each number of its answer. */
    public static CaseTable of(int first, int... sizes) {
        int[] all = {1, 1, 1, 1, 1};
        System.arraycopy(sizes, 0, all, 0, sizes.length);
        return new CaseTable(first, first + all[0] * all[1] * all[2] * all[3] * all[4], all[1], all[2], all[3], all[4]);
    }

    public int at(int a) {
        return first + a;
    }

    public int at(int a, int b) {
        return first + a * size2 + b;
    }

    public int at(int a, int b, int c) {
        return first + (a * size2 + b) * size3 + c;
    }

    public int at(int a, int b, int c, int d) {
        return at(a, b, c, d, 0);
    }

    public int at(int a, int b, int c, int d, int e) {
        int number = first + (((a * size2 + b) * size3 + c) * size4 + d) * size5 + e;
        assert number < end && b < size2 && c < size3 && d < size4 && e < size5;
        return number;
    }
}
