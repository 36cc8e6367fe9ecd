package klondike.format;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * Tells the forms of a deal apart, and reads the one that it finds.
 *
 * @param numbering that of a bare seed
 * @param notices is told of anything that had to be assumed
 * @param guessing whether to put any missing card in the place of a {@code <??>}, which is otherwise an error
 */
record DealText(Rules rules, Numbering numbering, Consumer<String> notices, boolean guessing) {
    private static final int MAX_LENGTH = 1_000_000;

    /** The digits of the largest seed. More of them can only be a deck. */
    private static final int SEED_DIGITS = 68;

    private static final Pattern SEED = Pattern.compile("(?:([A-Za-z-]+) ?: ?)?(-?\\d{1,100})");
    private static final Pattern GROUPED_PYSOL = Pattern.compile("(?i)pysol ?: ?(\\d[-_. \\d]{0,100})L?");
    private static final Pattern ROUNDED = Pattern.compile("(?i)(?:[a-z-]+ ?: ?)?\\d(?:[. ]\\d+)?E\\+?\\d+");
    private static final Pattern TWO_CARDS = Pattern.compile("(?i)" + CardText.PATTERN + " " + CardText.PATTERN + " ");

    /** Reads a whole file, which is not a move log. */
    Deal parse(String text, List<Line> lines) {
        if (lines.isEmpty()) {
            throw new FormatException("there is no deal here: the text is empty");
        }
        if (text.length() > MAX_LENGTH) {
            throw new FormatException("this is too long for a deal: the limit is 1 million characters");
        }
        Line first = lines.get(0);
        if (first.text().startsWith("{")
                || first.text().startsWith("[")
                || first.text().startsWith("//")) {
            return foreign(SolvitaireJson.parse(text));
        }
        if (PysolBoard.matches(lines)) {
            return foreign(PysolBoard.parse(lines));
        }
        if (Diagram.matches(lines)) {
            return of(Diagram.parse(lines));
        }
        if (lines.size() == 1) {
            return first.parse(this::parse);
        }
        String joined = lines.stream().map(Line::text).collect(Collectors.joining());
        if (joined.matches("\\d{156}")) {
            return first.parse(line -> parse(joined));
        }
        first.parse(this::parse);
        throw lines.get(1).error("expected one deal, and found a second line; for a list of deals use batch --deals");
    }

    /** Reads one clean line. A spreadsheet may have put it in quotes. */
    Deal parse(String line) {
        String text = line.replaceFirst("^\"(.*)\"$", "$1").replaceFirst("^'", "");
        String digits = text.replace(" ", "");
        if (digits.length() > SEED_DIGITS && digits.matches("\\d+")) {
            return Deal.of(Deck.parseDigits(digits, rules));
        }
        Matcher pysol = GROUPED_PYSOL.matcher(text);
        Matcher seed = SEED.matcher(pysol.matches() ? "pysol:" + pysol.group(1).replaceAll("\\D", "") : text);
        if (seed.matches()) {
            return Deal.of(seed(seed.group(1), seed.group(2)), rules);
        }
        if (text.contains("|")) {
            return of(PositionLine.parse(text));
        }
        if (TWO_CARDS.matcher(text).lookingAt()) {
            return Deal.of(Deck.parseCards(text, rules));
        }
        if (ROUNDED.matcher(text).matches()) {
            throw new FormatException(
                    Line.quote(text)
                            + " is a long number that a spreadsheet has rounded, and its digits are lost; import the original into a column of type text");
        }
        throw new FormatException(
                Line.quote(text) + " is not a seed, a deal line or a position line, nor the start of a deal file");
    }

    Deal of(UncheckedPosition setup) {
        if (guessing) {
            setup.fillUnknown();
        }
        return Deal.of(setup.position(rules));
    }

    /** Other programs' files of openings do not always mark the face-down cards. */
    private Deal foreign(UncheckedPosition setup) {
        if (!setup.hasOpeningShape() || !setup.isUnmarked()) {
            return of(setup);
        }
        setup.opening = true;
        Deal deal = of(setup);
        notices.accept("the face-down cards are not marked, so this is read as an opening deal");
        return deal;
    }

    private Seed seed(@Nullable String name, String number) {
        try {
            return new Seed(numberingOf(name), new BigInteger(number));
        } catch (IllegalArgumentException wrong) {
            throw new FormatException(wrong.getMessage()
                    + (name == null
                            ? "; another program's number needs its name, as in pysol:24 or microsoft:24"
                            : ""));
        }
    }

    /** Klondike-Solver's files name a seed with {@code Game: N}. */
    private Numbering numberingOf(@Nullable String name) {
        if (name == null) {
            return numbering;
        }
        return name.equalsIgnoreCase("game") ? Numbering.KLONDIKE_SOLVER : Numbering.named(name);
    }
}
