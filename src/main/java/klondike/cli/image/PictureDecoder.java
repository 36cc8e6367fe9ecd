package klondike.cli.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import klondike.cli.io.PictureFormat;
import klondike.format.FormatException;
import klondike.picture.Pixels;

/** Gives the pixels of a picture's file, or throws {@link FormatException}. It needs no display, and writes no file. */
public final class PictureDecoder {
    /** Enough for the largest picture, even if it is not compressed. */
    private static final int MOST_BYTES = 160 << 20;

    private static final String REMEDY = "; save it as PNG or JPEG";

    private PictureDecoder() {}

    public static Pixels read(InputStream file) throws IOException {
        byte[] bytes = file.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new FormatException(
                    "the file is too large for a picture: the limit is " + (MOST_BYTES >> 20) + " MiB");
        }
        return decode(bytes);
    }

    /** Takes the file as a request has it. The text may be broken into lines. */
    public static Pixels fromBase64(String file) {
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(file.replace("\n", "").replace("\r", ""));
        } catch (IllegalArgumentException wrong) {
            throw new FormatException(
                    "the picture is not in base64; send its file's bytes so, since a request opens no file");
        }
        return decode(bytes);
    }

    public static Pixels decode(byte[] file) {
        PictureFormat format = PictureFormat.of(file)
                .orElseThrow(
                        () -> new FormatException((file.length == 0 ? "the file is empty" : "this is not a picture")
                                + "; give a screenshot as PNG or JPEG"));
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.toString());
        if (!readers.hasNext()) {
            throw new FormatException("this picture is in " + format + ", which Java cannot decode" + REMEDY);
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)), true, true);
            Pixels.requireSize(reader.getWidth(0), reader.getHeight(0));
            return ImagePixels.of(readWhole(reader));
        } catch (FormatException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException failure) {
            // The decoders throw unchecked exceptions for some faults of a file, and the one for PNG wraps even errors.
            if (failure.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new FormatException(
                    "this " + format + " file is cut short, damaged, or of a kind that Java cannot decode");
        } finally {
            reader.dispose();
        }
    }

    /** Of a JPEG that ends too soon, the decoder only warns, and paints the rest grey. That would hide cards. */
    private static BufferedImage readWhole(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0);
        for (String warning : warnings) {
            if (warning.contains("premature end")) {
                throw new IOException(warning);
            }
        }
        return image;
    }
}
