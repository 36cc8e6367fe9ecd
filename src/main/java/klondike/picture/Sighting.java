package klondike.picture;

/**
 * Something of a card's size that was found in a picture. Its lengths are in the picture's pixels.
 *
 * @param x its middle
 * @param top its top edge
 */
record Sighting(Kind kind, double x, double top, double width) {
    enum Kind {
        /** The top edge of a pile, empty or not. That of a column belongs to its deepest card. */
        HEAD,
        /** A face-up card that no other covers. */
        FACE,
        /** A face-down card that no other covers. */
        BACK,
        /** The outline of an empty pile. */
        PLACE
    }

    double distanceTo(double otherX, double otherTop) {
        return Math.sqrt((x - otherX) * (x - otherX) + (top - otherTop) * (top - otherTop));
    }
}
