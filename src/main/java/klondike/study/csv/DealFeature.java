package klondike.study.csv;

import klondike.Card;
import klondike.Move;
import klondike.Position;

/** Things to count in a deal that bear on whether it can be won. */
public enum DealFeature {
    ACES_FACE_DOWN,
    KINGS_FACE_DOWN,
    TWOS_FACE_DOWN,
    OPENING_MOVES;

    public int of(Position position) {
        return (int)
                switch (this) {
                    case ACES_FACE_DOWN -> faceDown(position, Card.ACE);
                    case KINGS_FACE_DOWN -> faceDown(position, Card.KING);
                    case TWOS_FACE_DOWN -> faceDown(position, 2);
                    case OPENING_MOVES ->
                        position.legalMoves().stream()
                                .filter(Move.Transfer.class::isInstance)
                                .count();
                };
    }

    private static long faceDown(Position position, int rank) {
        return position.columns().stream()
                .flatMap(column -> column.faceDown().stream())
                .filter(card -> card.rank() == rank)
                .count();
    }

    @Override
    public String toString() {
        return switch (this) {
            case ACES_FACE_DOWN -> "Aces face down";
            case KINGS_FACE_DOWN -> "Kings face down";
            case TWOS_FACE_DOWN -> "Twos face down";
            case OPENING_MOVES -> "Card moves at the start";
        };
    }
}
