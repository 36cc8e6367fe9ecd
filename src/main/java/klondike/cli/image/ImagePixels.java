package klondike.cli.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import klondike.picture.Pixels;

/**
 * Gives the colours that a browser shows for an image, on black where it is transparent. It takes the samples as they are,
 * where it can. Asking the image for its colours is slow, and makes greys too light, since Java takes them for linear.
 */
final class ImagePixels {
    private static final int FULL = 255;

    /** Gives the colours of one row, each as alpha, red, green and blue from the highest byte down. */
    private interface RowColours {
        void read(int y, int[] colours);
    }

    private ImagePixels() {}

    static Pixels of(BufferedImage image) {
        RowColours rows = rowsOf(image);
        int[] colours = new int[image.getWidth()];
        byte[] rgba = new byte[4 * image.getWidth() * image.getHeight()];
        for (int y = 0; y < image.getHeight(); y++) {
            rows.read(y, colours);
            putOnBlack(colours, rgba, 4 * y * colours.length);
        }
        return new Pixels(image.getWidth(), image.getHeight(), rgba);
    }

    private static RowColours rowsOf(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int space = model.getColorSpace().getType();
        int samples = model.getTransferType();
        if (model instanceof IndexColorModel palette) {
            return (y, colours) -> {
                image.getRaster().getPixels(0, y, colours.length, 1, colours);
                for (int x = 0; x < colours.length; x++) {
                    colours[x] = palette.getRGB(colours[x]);
                }
            };
        }
        if (model instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_GRAY)
                && (samples == DataBuffer.TYPE_BYTE || samples == DataBuffer.TYPE_USHORT)
                && model.getComponentSize(0) >= Byte.SIZE) {
            return rowsOfSamples(image, model);
        }
        return (y, colours) -> image.getRGB(0, y, colours.length, 1, colours, 0, colours.length);
    }

    /** A pixel has one sample of grey or three of colour, and then perhaps its alpha. */
    private static RowColours rowsOfSamples(BufferedImage image, ColorModel model) {
        int count = model.getNumComponents();
        int step = model.getNumColorComponents() == 1 ? 0 : 1;
        int shift = model.getComponentSize(0) - Byte.SIZE;
        boolean hasAlpha = model.hasAlpha();
        int[] samples = new int[count * image.getWidth()];
        return (y, colours) -> {
            image.getRaster().getPixels(0, y, colours.length, 1, samples);
            for (int x = 0, at = 0; x < colours.length; x++, at += count) {
                int alpha = hasAlpha ? samples[at + count - 1] >> shift : FULL;
                int red = samples[at] >> shift;
                int green = samples[at + step] >> shift;
                int blue = samples[at + 2 * step] >> shift;
                colours[x] = (alpha << 24) | (red << 16) | (green << 8) | blue;
            }
        };
    }

    private static void putOnBlack(int[] colours, byte[] rgba, int start) {
        for (int x = 0, at = start; x < colours.length; x++, at += 4) {
            int colour = colours[x];
            int alpha = colour >>> 24;
            rgba[at] = dimmed(colour >> 16, alpha);
            rgba[at + 1] = dimmed(colour >> 8, alpha);
            rgba[at + 2] = dimmed(colour, alpha);
            rgba[at + 3] = (byte) FULL;
        }
    }

    private static byte dimmed(int sample, int alpha) {
        return (byte) (alpha == FULL ? sample : (sample & FULL) * alpha / FULL);
    }
}
