package klondike.cli.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saves pictures for tests. */
public final class PictureFiles {
    private PictureFiles() {}

    public static byte[] of(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
            if (!ImageIO.write(image, format, stream)) {
                throw new IOException("this image cannot be saved as " + format);
            }
        }
        return file.toByteArray();
    }
}
