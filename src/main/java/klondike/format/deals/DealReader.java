package klondike.format.deals;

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
import klondike.deal.text.SeedText;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.format.text.TextException;
import org.jspecify.annotations.Nullable;

/**
 * Works out which format a deal is written in, and reads it.
 *
 * @param rules the rules that the deal is to be played by
 * @param numbering the numbering of a seed that does not name its own
 * @param notices is told of anything that had to be assumed
 * @param allowUnknown whether a face-down card may be written {@code <??>}; the cards that are not named then fill those
 *     places, in an arbitrary order
 */
public record DealReader(Rules rules, Numbering numbering, Consumer<String> notices, boolean allowUnknown) {
    private static final int MAX_LENGTH = 1_000_000;

    /** The largest seed has this many digits, so a longer number must be a deck written in digits. */
    private static final int SEED_DIGITS = 68;

    private static final Pattern SEED = Pattern.compile("(?:([A-Za-z-]+) ?: ?)?(-?\\d{1,100})");

    /** A number such as {@code 1.13E+155}, which is what a spreadsheet makes of a long one. */
    private static final Pattern ROUNDED = Pattern.compile("(?i)(?:[a-z-]+ ?: ?)?\\d(?:[. ]\\d+)?E\\+?\\d+");

    /** A spreadsheet's marks of text: double quotes around it, an apostrophe before it, or both. */
    private static final Pattern QUOTED = Pattern.compile("^(?:\"'?(.*)\"$|')");

    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern TWO_CARDS = Pattern.compile("(?i)" + CardText.PATTERN + " " + CardText.PATTERN + " ");

    /** Reads a whole file, which is not a move log. */
    public Deal parse(String text, List<Line> lines) {
        if (lines.isEmpty()) {
            throw new TextException("there is no deal here: the text is empty");
        }
        if (text.length() > MAX_LENGTH) {
            throw new TextException("this is too long for a deal: the limit is 1 million characters");
        }
        Line first = lines.get(0);
        if (first.text().startsWith("{")
                || first.text().startsWith("[")
                || first.text().startsWith("//")) {
            return ofForeign(SolvitaireJson.parse(text));
        }
        if (PysolBoard.matches(lines)) {
            return ofForeign(PysolBoard.parse(lines));
        }
        if (KlondikeSolverDiagram.matches(lines)) {
            return of(KlondikeSolverDiagram.parse(lines));
        }
        if (lines.size() == 1) {
            return first.parse(this::parse);
        }
        String joined = lines.stream().map(Line::text).collect(Collectors.joining());
        if (joined.matches("\\d{156}")) {
            return first.parse(line -> parse(joined));
        }
        first.parse(this::parse);
        throw lines.get(1).error("expected one deal, and found a second line");
    }

    /** Reads one clean line. A spreadsheet may have put it in quotes. */
    public Deal parse(String line) {
        String text = QUOTED.matcher(line).replaceFirst("$1");
        String digits = text.replace(" ", "");
        if (digits.length() > SEED_DIGITS && DIGITS.matcher(digits).matches()) {
            return Deal.of(DeckText.parseDigits(digits, rules));
        }
        Matcher seed = SEED.matcher(SeedText.standard(text));
        if (seed.matches()) {
            return Deal.of(seed(seed.group(1), seed.group(2)), rules);
        }
        if (text.contains("|")) {
            return of(PositionLine.parse(text));
        }
        if (TWO_CARDS.matcher(text).lookingAt()) {
            return Deal.of(DeckText.parseCards(text, rules));
        }
        if (ROUNDED.matcher(text).matches()) {
            throw new TextException(
                    Line.quote(text)
                            + " is a long number that a spreadsheet has rounded, and its digits are lost; import the original into a column of type text");
        }
        throw new TextException(
                Line.quote(text) + " is not a seed, a deal line or a position line, nor the start of a deal file");
    }

    /** Reads the lines of a board that this program printed. */
    public Deal parseBoard(List<Line> lines) {
        return of(BoardText.parse(lines));
    }

    private Deal of(UncheckedPosition piles) {
        if (allowUnknown) {
            piles.fillUnknown();
        }
        return Deal.of(piles.position(rules));
    }

    /** Other programs do not always mark the face-down cards of an opening, so infer them from the sizes of the piles. */
    private Deal ofForeign(UncheckedPosition piles) {
        if (!piles.hasOpeningShape() || !piles.isUnmarked()) {
            return of(piles);
        }
        piles.opening = true;
        Deal deal = of(piles);
        notices.accept("the face-down cards are not marked, so this is read as an opening deal");
        return deal;
    }

    private Seed seed(@Nullable String name, String number) {
        try {
            return new Seed(numberingOf(name), new BigInteger(number));
        } catch (IllegalArgumentException wrong) {
            throw new TextException(wrong.getMessage()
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
