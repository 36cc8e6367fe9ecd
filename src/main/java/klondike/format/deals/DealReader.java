package klondike.format.deals;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.deal.text.SeedText;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.PackOrder;
import klondike.format.played.PartialDeal;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * Works out which format a deal is written in, and reads it.
 *
 * @param rules the rules that the deal is to be played by
 * @param drawGiven whether the user or the file chose the draw count; if not, a source that may play draw 1 is refused
 * @param numbering the numbering of a seed that does not name its own
 * @param order how a bare pack was dealt, if the user has said
 * @param notices is told of anything that had to be assumed
 * @param allowUnknown whether a card that is face down or covered may be written {@code <??>}
 */
public record DealReader(
        Rules rules,
        boolean drawGiven,
        Numbering numbering,
        Optional<PackOrder> order,
        BiConsumer<Code, String> notices,
        boolean allowUnknown) {
    private static final int MAX_LENGTH = 1_000_000;

    /** A longer text is not searched for a pack. Indented JSON with an object for each card takes a tenth of this. */
    private static final int MAX_PACK_LENGTH = 100_000;

    /** The largest seed has this many digits, so a longer number must be a deck written in digits. */
    private static final int SEED_DIGITS = 68;

    private static final Pattern SEED = Pattern.compile("(?:([A-Za-z-]++) ?: ?)?(-?\\d{1,100})");

    /** A number such as {@code 1.13E+155}, which is what a spreadsheet makes of a long one. */
    private static final Pattern ROUNDED = Pattern.compile("(?i)(?:[a-z-]++ ?: ?)?\\d(?:[. ]\\d++)?E\\+?\\d++");

    /** A spreadsheet's marks of text: double quotes around it, an apostrophe before it, or both. */
    private static final Pattern QUOTED = Pattern.compile("^(?:\"'?(.*)\"$|')");

    private static final Pattern LOG_HEADER = Pattern.compile("(?i)deal ?: ?\\S");
    private static final Pattern DIGITS = Pattern.compile("\\d++");
    private static final Pattern TWO_CARDS =
            Pattern.compile("(?i)" + CardText.PATTERN + " (?:" + CardText.PATTERN + "|" + CardText.UNKNOWN + ") ");

    /** Reads a whole file, which is not a move log. */
    public PartialDeal parseFile(String text) {
        checkLength(text);
        List<Line> lines = Line.split(text);
        if (lines.isEmpty()) {
            throw new FormatException("there is no deal here: the text is empty");
        }
        Line first = lines.get(0);
        if (first.text().startsWith("{")
                || first.text().startsWith("[")
                || first.text().startsWith("//")) {
            return ofForeign(JsonDeal.parse(text));
        }
        if (PysolBoard.matches(lines) || KlondikeSolverDiagram.matches(lines)) {
            return parseBoard(lines);
        }
        if (lines.size() == 1) {
            return first.parse(this::parse);
        }
        String joined = lines.stream().map(Line::text).collect(Collectors.joining());
        if (joined.matches("\\d{156}")) {
            return first.parse(line -> parse(joined));
        }
        // Choosing a draw would not help a text of several deals.
        first.parse(new DealReader(rules, true, numbering, order, notices, allowUnknown)::parse);
        throw secondDeal(lines.get(1));
    }

    /**
     * The way in for a text that no format could read: picks a pack out of it.
     *
     * @param unread why no format could. It stands if the text is in one of them after all, or holds nothing like a pack.
     */
    public PartialDeal parsePack(String text, FormatException unread) {
        if (unread.code() != Code.BAD_INPUT || text.length() > MAX_PACK_LENGTH) {
            throw unread;
        }
        List<Line> lines = Line.split(text);
        if (lines.isEmpty() || isKnownFormat(text, lines)) {
            throw unread;
        }
        BarePack pack = new BarePack(text);
        // A PySol board or a deal line with a mistake in it has an error of its own, which says more.
        boolean hasOwnError = PysolBoard.matches(lines) || text.contains("|");
        if (hasOwnError ? pack.isKnownOpening() : pack.isNearlyWhole()) {
            return of(pack);
        }
        throw unread;
    }

    /** Whether a text has the marks of a format that holds more than an opening's cards, such as rules or moves. */
    private static boolean isKnownFormat(String text, List<Line> lines) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.contains('"' + SolvitaireJson.TABLEAU + '"')
                || lower.contains("\"columns\"") && lower.contains("\"up\"")
                || lower.contains("==>")
                || KlondikeSolverDiagram.matches(lines)
                || lines.stream()
                        .map(Line::text)
                        .anyMatch(line -> LOG_HEADER.matcher(line).lookingAt()
                                || SolverReport.matches(line)
                                || line.equals(BoardText.HEADING)
                                || PositionLine.isUnderWay(line));
    }

    private PartialDeal of(BarePack pack) {
        return fromDrawOneSource(of(pack.deal(order)));
    }

    static FormatException secondDeal(Line line) {
        return new FormatException(Code.MANY_DEALS, "expected one deal, and found a second line").atLine(line.number());
    }

    static void checkLength(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new FormatException("this is too long for a deal: the limit is 1 million characters");
        }
    }

    /** Reads one clean line. A spreadsheet may have put it in quotes. */
    private PartialDeal parse(String line) {
        String text = QUOTED.matcher(line).replaceFirst("$1");
        String digits = text.replace(" ", "");
        if (digits.length() > SEED_DIGITS && DIGITS.matcher(digits).matches()) {
            return fromDrawOneSource(PartialDeal.whole(Deal.of(DeckText.parseDigits(digits, rules))));
        }
        Matcher seed = SEED.matcher(SeedText.standard(text));
        if (seed.matches()) {
            return of(seed(seed.group(1), seed.group(2)));
        }
        if (text.contains("|")) {
            return of(PositionLine.parseTyped(text));
        }
        if (DeckText.resemblesFaceUp(text)) {
            return of(DeckText.parseFaceUp(text));
        }
        if (text.length() <= MAX_PACK_LENGTH && TWO_CARDS.matcher(text).lookingAt()) {
            // A whole pack is left to parsePack, which has the text with the separators that may show its piles.
            new BarePack(text).requireWhole();
        }
        if (SeedText.resemblesGreenFelt(text)) {
            throw new FormatException(Line.quote(text)
                    + " is not the address of a Green Felt game, which looks like greenfelt.net/klondike?game=7");
        }
        if (ROUNDED.matcher(text).matches()) {
            throw new FormatException(
                    Line.quote(text)
                            + " is a number that a spreadsheet has rounded, and its last digits are lost; import the original into a column of type text");
        }
        throw new FormatException(
                Line.quote(text) + " is not a seed, a deal line or a position line, nor the start of a deal file");
    }

    /** Reads the value of a log's {@code deal:} header. */
    public PartialDeal parseHeader(String value) {
        try {
            return parse(value);
        } catch (FormatException unread) {
            return parsePack(value, unread);
        }
    }

    /** Reads the lines of a board or a diagram, ours or another program's. */
    public PartialDeal parseBoard(List<Line> lines) {
        if (PysolBoard.matches(lines)) {
            return fromDrawOneSource(ofForeign(PysolBoard.parse(lines)));
        }
        if (KlondikeSolverDiagram.matches(lines)) {
            return fromDrawOneSource(of(KlondikeSolverDiagram.parse(lines)));
        }
        return of(BoardText.parse(lines));
    }

    /** PySolFC, Klondike-Solver, KSolve and MinimalKlondike play draw 1 unless told otherwise, and do not write the draw. */
    private PartialDeal fromDrawOneSource(PartialDeal deal) {
        if (!drawGiven) {
            throw new FormatException(
                    Code.NEEDS_DRAW,
                    "this deal does not say how many cards a draw turns, and the program that it is from may start at draw 1");
        }
        return deal;
    }

    private PartialDeal of(Seed seed) {
        PartialDeal deal = PartialDeal.whole(Deal.of(seed, rules));
        boolean drawOne = seed.numbering() == Numbering.PYSOL || seed.numbering() == Numbering.KLONDIKE_SOLVER;
        return drawOne ? fromDrawOneSource(deal) : deal;
    }

    private PartialDeal of(UncheckedPosition piles) {
        return piles.deal(rules, allowUnknown);
    }

    /** Other programs do not always mark the face-down cards of an opening, so infer them from the sizes of the piles. */
    private PartialDeal ofForeign(UncheckedPosition piles) {
        if (piles.opening || !piles.hasOpeningShape() || !piles.isUnmarked()) {
            return of(piles);
        }
        piles.opening = true;
        PartialDeal deal = of(piles);
        notices.accept(Code.ASSUMED, "the face-down cards are not marked, so this is read as an opening deal");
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
