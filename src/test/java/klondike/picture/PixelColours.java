package klondike.picture;

/** Lets the tests of other packages see a picture's pixels. */
public final class PixelColours {
    private PixelColours() {}

    /** The colour of a pixel, as {@code 0xRRGGBB}. */
    public static int at(Pixels picture, int x, int y) {
        int at = 4 * (y * picture.width + x);
        return ((picture.rgba[at] & 255) << 16) | ((picture.rgba[at + 1] & 255) << 8) | (picture.rgba[at + 2] & 255);
    }
}
