package klondike.python.learning;

import klondike.Move;
import klondike.Pile;
import klondike.Suit;

/**
 * Numbers the moves. 0 is the draw or the recycle, and any other move is {@code 1 + 8 * from + to}. {@code from} is a column (0
 * to 6), the waste (7) or a suit's foundation (8 to 11); {@code to} is a column or the foundations (7). The card needs no number,
 * because a column's face-up cards differ in rank, and so at most one of them fits a pile.
 */
public final class Actions {
    private static final int TARGETS = 8;
    private static final int WASTE = 7;
    private static final int FIRST_FOUNDATION = 8;

    public static final int COUNT = 1 + TARGETS * (FIRST_FOUNDATION + Suit.values().length);

    private Actions() {}

    static int of(Move move) {
        if (!(move instanceof Move.Transfer transfer)) {
            return 0;
        }
        int from = transfer.from() == Pile.FOUNDATION
                ? FIRST_FOUNDATION + transfer.card().suit().ordinal()
                : transfer.from() == Pile.WASTE ? WASTE : transfer.from().index();
        return 1 + TARGETS * from + (transfer.to().isColumn() ? transfer.to().index() : TARGETS - 1);
    }
}
