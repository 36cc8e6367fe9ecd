package klondike.fitting;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a schedule or of tactics, with each number in it held as a real value that can be moved by fractions. */
final class TunedNumbers {
    private static final Pattern NUMBER = Pattern.compile("(=|prefix|band|reserve|-) ?(\\d+)");

    /** What a number stands for decides its range, and the size of a nudge. */
    private enum Kind {
        /** A count or a size. It is held as its logarithm, so a nudge is a factor. */
        AMOUNT(0.4, 0, 12),
        PREFIX(1.5, 0, 24),
        RANK(0.75, 1, 13);

        final double nudge;
        final double least;
        final double most;

        Kind(double nudge, double least, double most) {
            this.nudge = nudge;
            this.least = least;
            this.most = most;
        }

        double moved(double value, double nudges) {
            return Math.max(least, Math.min(most, value + nudges * nudge));
        }
    }

    /** The text before each number, and after the last. */
    private final List<String> between = new ArrayList<>();

    private final List<Kind> kinds = new ArrayList<>();
    private final List<Double> values = new ArrayList<>();

    TunedNumbers(String resource) throws IOException {
        String text;
        try (InputStream bytes = Objects.requireNonNull(getClass().getResourceAsStream(resource), resource)) {
            text = new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        }
        int end = 0;
        for (Matcher match = NUMBER.matcher(text); match.find(); end = match.end()) {
            Kind kind = match.group(1).equals("=")
                    ? Kind.AMOUNT
                    : match.group(1).equals("prefix") ? Kind.PREFIX : Kind.RANK;
            double number = Integer.parseInt(match.group(2));
            between.add(text.substring(end, match.start(2)));
            kinds.add(kind);
            values.add(kind == Kind.AMOUNT ? StrictMath.log(number) : number);
        }
        between.add(text.substring(end));
    }

    int size() {
        return values.size();
    }

    /** A direction for each number. */
    int[] randomSigns(Random random) {
        return random.ints(size(), 0, 2).map(bit -> 2 * bit - 1).toArray();
    }

    /** Moves each number by so many nudges, in the direction of its sign. */
    void move(int[] signs, double nudges) {
        for (int i = 0; i < size(); i++) {
            values.set(i, kinds.get(i).moved(values.get(i), signs[i] * nudges));
        }
    }

    /** The lines that such a move would give. */
    Properties nudged(int[] signs, double nudges) {
        Properties lines = new Properties();
        try {
            lines.load(new StringReader(text(signs, nudges)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return lines;
    }

    String text() {
        return text(new int[size()], 0);
    }

    private String text(int[] signs, double nudges) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size(); i++) {
            double value = kinds.get(i).moved(values.get(i), signs[i] * nudges);
            text.append(between.get(i)).append(Math.round(kinds.get(i) == Kind.AMOUNT ? StrictMath.exp(value) : value));
        }
        return text.append(between.get(size())).toString();
    }
}
