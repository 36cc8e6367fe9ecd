package klondike.play.scene;

import java.util.List;
import klondike.Card;
import klondike.Pile;
import klondike.Suit;

/** A place for cards on the board. Unlike a {@link Pile}, it tells the foundations apart and includes the stock. */
public enum Place {
    STOCK,
    WASTE,
    SPADES,
    HEARTS,
    DIAMONDS,
    CLUBS,
    COLUMN_1,
    COLUMN_2,
    COLUMN_3,
    COLUMN_4,
    COLUMN_5,
    COLUMN_6,
    COLUMN_7;

    public static final List<Place> FOUNDATIONS = List.of(SPADES, HEARTS, DIAMONDS, CLUBS);
    public static final List<Place> COLUMNS = List.of(values()).subList(COLUMN_1.ordinal(), values().length);

    /** The place of a card that is in this pile. The card is needed only to tell the foundations apart. */
    static Place of(Pile pile, Card card) {
        return switch (pile) {
            case WASTE -> WASTE;
            case FOUNDATION -> FOUNDATIONS.get(card.suit().ordinal());
            default -> COLUMNS.get(pile.index());
        };
    }

    public boolean isColumn() {
        return COLUMNS.contains(this);
    }

    public boolean isFoundation() {
        return FOUNDATIONS.contains(this);
    }

    /** The suit of a foundation. */
    public Suit suit() {
        return Suit.values()[FOUNDATIONS.indexOf(this)];
    }

    /**
     * Which of the seven vertical strips of the board it is in, from 0 at the left. Each column has one; above them are
     * the stock, the waste, which fans out over two, and the foundations.
     */
    public int lane() {
        return isColumn() ? COLUMNS.indexOf(this) : isFoundation() ? ordinal() + 1 : ordinal();
    }

    /** The pile of any place but the stock. */
    public Pile pile() {
        return isColumn() ? Pile.COLUMNS.get(lane()) : isFoundation() ? Pile.FOUNDATION : Pile.WASTE;
    }
}
