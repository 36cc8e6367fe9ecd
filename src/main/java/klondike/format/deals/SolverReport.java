package klondike.format.deals;

import java.util.regex.Pattern;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/** The lines that Klondike-Solver, KSolve and MinimalKlondike print around a deal and its moves. Readers skip them. */
public final class SolverReport {
    private static final Pattern REMARK =
            Pattern.compile("(?i)(?:minimum moves|minimal solution in|solved in|unsolvable"
                    + "|impossible|unknown\\.|too big|took \\d|\\(deal result|done \\d).*");

    private static final Pattern PICTURE_WORD = Pattern.compile("(?i)[A-L]|\\+?" + CardText.PATTERN);

    private SolverReport() {}

    /** Whether a line gives a solver's result, its bound on the moves or its running time. */
    public static boolean matches(String text) {
        return REMARK.matcher(text).matches();
    }

    /** Whether a line starts MinimalKlondike's picture of the table, which only repeats the deal printed above it. */
    public static boolean startsPicture(String text) {
        return text.equalsIgnoreCase("A B C D E");
    }

    /** Whether a line can be part of that picture: it has only cards and the letters of piles. */
    public static boolean isPicture(String text) {
        return Line.words(text).stream()
                .allMatch(word -> PICTURE_WORD.matcher(word).matches());
    }

    /** Whether a line is the rule of dashes that stands before each step, when a solver shows the board after every move. */
    public static boolean startsStep(String text) {
        return text.length() >= 20 && text.chars().allMatch(character -> character == '-');
    }

    /** Whether a line is the sentence, perhaps numbered, that describes such a step. The list of moves at the end says the same. */
    public static boolean describesStep(String text) {
        return text.matches(
                "(?i)(?:\\d{1,4} ?[.:] ?)?(?:move|draw|recycle|flip|reset) .*\\b(?:tableau|waste|stock|foundation|times?)\\b.*");
    }
}
