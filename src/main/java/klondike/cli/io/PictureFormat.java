package klondike.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;

/** The formats that a screenshot is saved in. Each is known by the bytes that start its files. */
public enum PictureFormat {
    PNG("PNG", "\211PNG"),
    JPEG("JPEG", "\377\330\377"),
    GIF("GIF", "GIF8?a"),
    BMP("BMP", "BM????\0\0\0\0"),
    TIFF("TIFF", "II*\0"),
    BIG_ENDIAN_TIFF("TIFF", "MM\0*"),
    WEBP("WebP", "RIFF????WEBP"),
    HEIC("HEIC", "\0\0??ftyphei"),
    AVIF("AVIF", "\0\0??ftypavi");

    /** So many bytes are enough to tell. */
    static final int START = 12;

    private final String label;

    /** The first bytes, with a question mark for any. */
    private final String signature;

    PictureFormat(String label, String signature) {
        this.label = label;
        this.signature = signature;
    }

    /** The format of the file that starts with these bytes, if it is a picture. */
    public static Optional<PictureFormat> of(byte[] file) {
        String start = new String(file, 0, Math.min(START, file.length), ISO_8859_1);
        for (PictureFormat format : values()) {
            if (format.isSignatureOf(start)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    private boolean isSignatureOf(String start) {
        boolean matches = start.length() >= signature.length();
        for (int i = 0; matches && i < signature.length(); i++) {
            matches = signature.charAt(i) == '?' || signature.charAt(i) == start.charAt(i);
        }
        return matches;
    }

    @Override
    public String toString() {
        return label;
    }
}
