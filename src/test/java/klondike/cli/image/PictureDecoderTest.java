package klondike.cli.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import klondike.format.FormatException;
import klondike.picture.PixelColours;
import klondike.picture.Pixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureDecoderTest {
    /** The files are put together here, so that no fault of Java's writer can hide one of its reader. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            colour,            2, 8,  C81E3C 102030,                     C81E3C 102030
            alpha,             6, 8,  C81E3CFF FF806033,                 C81E3C 331913
            16-bit colour,     2, 16, C8C81E1E3C3C 101020203030,         C81E3C 102030
            16-bit alpha,      6, 16, C8C81E1E3C3CFFFF FFFFFFFFFFFF0000, C81E3C 000000
            grey,              0, 8,  40 C0,                             404040 C0C0C0
            16-bit grey,       0, 16, 4040 C0C0,                         404040 C0C0C0
            4-bit grey,        0, 4,  4C,                                444444 CCCCCC
            black and white,   0, 1,  40,                                000000 FFFFFF
            grey and alpha,    4, 8,  40FF FF33,                         404040 333333
            16-bit grey alpha, 4, 16, 4040FFFF FFFF3333,                 404040 333333
            palette,           3, 8,  01 00,                             102030 C81E3C
            2-bit palette,     3, 2,  40,                                102030 C81E3C
            """)
    void everyKindOfPngGivesItsColours(String kind, int type, int depth, String samples, String colours)
            throws IOException {
        Pixels pixels = PictureDecoder.decode(png(2, 1, type, depth, samples));

        assertThat("%06X %06X".formatted(PixelColours.at(pixels, 0, 0), PixelColours.at(pixels, 1, 0)))
                .as(kind)
                .isEqualTo(colours);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "tiff"})
    void everyPixelIsInItsPlace(String format) throws IOException {
        BufferedImage image = noise();
        Pixels pixels = PictureDecoder.decode(PictureFiles.of(image, format));

        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                assertThat(PixelColours.at(pixels, x, y)).isEqualTo(image.getRGB(x, y) & 0xFFFFFF);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"jpeg, 200, 30, 60", "jpeg, 64, 64, 64", "gif, 200, 30, 60"})
    void aColourOrAGreyComesThroughCompression(String format, int red, int green, int blue) throws IOException {
        BufferedImage image =
                new BufferedImage(1, 1, red == green ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_INT_RGB);
        image.getRaster().setPixel(0, 0, new int[] {red, green, blue});
        int colour = PixelColours.at(PictureDecoder.decode(PictureFiles.of(image, format)), 0, 0);

        assertThat(colour >> 16).isCloseTo(red, within(3));
        assertThat((colour >> 8) & 255).isCloseTo(green, within(3));
        assertThat(colour & 255).isCloseTo(blue, within(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp", "tiff"})
    void aFileThatIsCutShortIsRefused(String format) throws IOException {
        byte[] file = PictureFiles.of(noise(), format);

        for (int length = 12; length < file.length - 30; length += file.length / 23) {
            assertRefused(Arrays.copyOf(file, length), "cut short");
        }
    }

    @Test
    void aHugePictureIsRefusedByTheSizeThatItStates() throws IOException {
        assertRefused(png(30_000, 20_000, 2, 8, "00"), "30000 by 20000 pixels, and the limit is 40 million");
    }

    @Test
    void anyOtherFileIsNamedForWhatItIs() {
        assertRefused(new byte[0], "the file is empty");
        assertRefused("BMW 7H 8S 9D TC".getBytes(ISO_8859_1), "this is not a picture");
        assertRefused(
                "RIFF\1\0\0\0WEBPVP8 ".getBytes(ISO_8859_1), "WebP, which Java cannot decode; save it as PNG or JPEG");
        assertRefused("\0\0\0\30ftypheic\0\0".getBytes(ISO_8859_1), "HEIC, which");
        assertRefused("\0\0\0\34ftypavif\0\0".getBytes(ISO_8859_1), "AVIF, which");
    }

    @Test
    void base64MayBeBrokenIntoLines() throws IOException {
        String lines = Base64.getMimeEncoder().encodeToString(png(1, 1, 2, 8, "C81E3C"));

        assertThat(lines).contains("\r\n");
        assertThat(PixelColours.at(PictureDecoder.fromBase64(lines), 0, 0)).isEqualTo(0xC81E3C);
    }

    private static void assertRefused(byte[] file, String words) {
        assertThatThrownBy(() -> PictureDecoder.decode(file), "%d bytes", file.length)
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(words);
    }

    private static BufferedImage noise() {
        BufferedImage image = new BufferedImage(61, 47, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 61, 47, new Random(1).ints(61 * 47).toArray(), 0, 61);
        return image;
    }

    /** A PNG with the samples of one row, in hexadecimal. */
    private static byte[] png(int width, int height, int type, int depth, String samples) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(bytes("89504E470D0A1A0A"));
        chunk(file, "IHDR", bytes("%08X %08X %02X %02X 000000".formatted(width, height, depth, type)));
        if (type == 3) {
            chunk(file, "PLTE", bytes("C81E3C 102030"));
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream row = new DeflaterOutputStream(packed)) {
            row.write(bytes("00" + samples));
        }
        chunk(file, "IDAT", packed.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String name, byte[] data) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(name.getBytes(ISO_8859_1))
                .put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, data.length + 4);
        file.write(chunk.putInt((int) sum.getValue()).array());
    }

    private static byte[] bytes(String hexadecimal) {
        return HexFormat.of().parseHex(hexadecimal.replace(" ", ""));
    }
}
