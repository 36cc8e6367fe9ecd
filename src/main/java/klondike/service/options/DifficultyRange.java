package klondike.service.options;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.advice.Difficulty;

/** The value of {@code --difficulty LOW..HIGH}. Both ends are included. */
public record DifficultyRange(int easiest, int hardest) {
    public static DifficultyRange parse(String text) {
        Matcher match = Pattern.compile("(\\d{1,9})\\.\\.(\\d{1,9})").matcher(text);
        if (!match.matches()) {
            throw new UserError(Option.DIFFICULTY, " takes a range such as 0..50, not '" + text + "'");
        }
        DifficultyRange range = new DifficultyRange(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
        if (range.easiest > range.hardest || range.hardest > Difficulty.MAX) {
            throw new UserError(Option.DIFFICULTY, " takes a range within 0..100, low end first; not " + text);
        }
        return range;
    }
}
