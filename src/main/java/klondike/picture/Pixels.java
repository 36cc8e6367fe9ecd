package klondike.picture;

import klondike.format.FormatException;

/** A picture, as a door has decoded it. */
public final class Pixels {
    /** The most pixels in a picture. A screen of 8K has 33 million. */
    public static final int MOST = 40_000_000;

    final int width;
    final int height;

    /** Red, green, blue and one unused byte for each pixel, row after row from the top. */
    final byte[] rgba;

    /** Keeps the array, which must not change while the picture is read. */
    public Pixels(int width, int height, byte[] rgba) {
        requireSize(width, height);
        if (rgba.length != 4 * width * height) {
            throw new FormatException("a picture of " + width + " by " + height + " pixels has " + 4 * width * height
                    + " bytes, not " + rgba.length);
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /** A door calls this with the size that a file states, before it decodes the file. */
    public static void requireSize(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > MOST) {
            throw new FormatException("the picture is " + width + " by " + height + " pixels, and the limit is "
                    + MOST / 1_000_000 + " million");
        }
    }
}
