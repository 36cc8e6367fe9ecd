package klondike.service.options;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the counts, durations and sizes that options take, such as {@code 10m}, {@code 1.5s} and {@code 4g}. */
public final class Amounts {
    private static final Map<String, Long> COUNTS = Map.of("", 1L, "k", 1_000L, "m", 1_000_000L, "g", 1_000_000_000L);
    private static final Map<String, Long> MILLIS =
            Map.of("ms", 1L, "", 1_000L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L);
    private static final Map<String, Long> BYTES =
            Map.of("k", 1L << 10, "kb", 1L << 10, "m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30);

    private Amounts() {}

    /** A count, in which k, m and g stand for a thousand, a million and a billion. */
    public static long count(Option option, String text) {
        return parse(text, COUNTS, option, "50000 or 10m");
    }

    /** A duration in ms, s, m or h. A bare number means seconds. */
    public static Duration duration(Option option, String text) {
        return Duration.ofMillis(parse(text, MILLIS, option, "500ms, 10s or 2m"));
    }

    /** A size in bytes. The unit is required, since whoever writes 512 hardly means 512 bytes. */
    public static long bytes(Option option, String text) {
        return parse(text, BYTES, option, "512m or 4g");
    }

    private static long parse(String text, Map<String, Long> units, Option option, String examples) {
        Matcher match = Pattern.compile("(\\d+(?:\\.\\d+)?) ?([a-z]*)")
                .matcher(text.toLowerCase(Locale.ROOT).replace("_", ""));
        Long unit = match.matches() ? units.get(match.group(2)) : null;
        long amount = unit == null
                ? 0
                : new BigDecimal(match.group(1))
                        .multiply(BigDecimal.valueOf(unit))
                        .min(BigDecimal.valueOf(Long.MAX_VALUE))
                        .longValue();
        if (amount <= 0) {
            throw new UserError(option, " takes a positive amount such as " + examples + ", not '" + text + "'");
        }
        return amount;
    }
}
