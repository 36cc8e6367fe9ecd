package klondike;

import java.util.List;

/** Where a card moves from or to. The stock is not here: cards leave it only by a draw. */
public enum Pile {
    /** The first column from the left. */
    COLUMN_1('1'),
    /** The second column. */
    COLUMN_2('2'),
    /** The third column. */
    COLUMN_3('3'),
    /** The fourth column. */
    COLUMN_4('4'),
    /** The fifth column. */
    COLUMN_5('5'),
    /** The sixth column. */
    COLUMN_6('6'),
    /** The seventh column. */
    COLUMN_7('7'),
    /** The cards turned from the stock. */
    WASTE('W'),
    /** The foundation of the moving card's suit. */
    FOUNDATION('F');

    /** The seven columns, from the left. */
    public static final List<Pile> COLUMNS = List.of(values()).subList(0, 7);

    private final char symbol;

    Pile(char symbol) {
        this.symbol = symbol;
    }

    /** {@return the pile's character in a move log: 1 to 7, W or F} */
    public char symbol() {
        return symbol;
    }

    /** {@return whether this is one of the seven columns} */
    public boolean isColumn() {
        return this != WASTE && this != FOUNDATION;
    }

    /**
     * {@return this column's index in {@link #COLUMNS} and in {@link Position#columns()}, 0 to 6}
     *
     * @throws IllegalStateException if this is not a column
     */
    public int index() {
        if (!isColumn()) {
            throw new IllegalStateException(this + " is not a column");
        }
        return symbol - '1';
    }

    /** Returns the pile in words, such as {@code column 3} or {@code the waste}. */
    @Override
    public String toString() {
        return switch (this) {
            case WASTE -> "the waste";
            case FOUNDATION -> "the foundation";
            default -> "column " + symbol;
        };
    }
}
