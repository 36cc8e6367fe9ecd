package klondike.proof.patterns;

import java.util.StringTokenizer;

/** A pattern and its links as one line, such as {@code 1234567 1000 :tt-????? 0 * > 2 3}. docs/proofs.md explains it. */
public final class PatternText {
    private static final int DEPTH_RADIX = 36;
    private static final int HEIGHT_RADIX = 14;

    private PatternText() {}

    public static String write(PatternGame game, Pattern pattern, int[] links) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < game.columns.length; i++) {
            line.append(Character.forDigit(game.lockedIn(i, pattern), DEPTH_RADIX));
        }
        line.append(' ');
        for (int suit = 0; suit < CardSets.SUITS.size(); suit++) {
            line.append(Character.forDigit(Long.bitCount(pattern.home() & CardSets.suit(suit)), HEIGHT_RADIX));
        }
        line.append(" :");
        for (long card : game.talon) {
            line.append((card & pattern.exact()) != 0 ? 't' : (card & pattern.loose()) != 0 ? '?' : '-');
        }
        line.append(' ').append(pattern.waste()).append(' ');
        line.append(pattern.recycles() == Pattern.UNLIMITED ? "*" : Integer.toString(pattern.recycles()))
                .append(" >");
        for (int link : links) {
            line.append(' ').append(link + 1);
        }
        return line.toString();
    }

    /** Reads the part of a line before its {@code >}. Throws {@link IllegalArgumentException} if it is malformed. */
    public static Pattern pattern(PatternGame game, String text) {
        StringTokenizer fields = new StringTokenizer(text);
        require(fields.countTokens() == 5, "a pattern has five fields before its '>'");
        long locked = locked(game, fields.nextToken());
        long home = home(fields.nextToken());
        String marks = fields.nextToken();
        require(
                marks.length() == game.talon.length + 1 && marks.charAt(0) == ':',
                "a pattern has a mark for each talon card");
        long exact = 0;
        long loose = 0;
        for (int i = 0; i < game.talon.length; i++) {
            switch (marks.charAt(i + 1)) {
                case 't' -> exact |= game.talon[i];
                case '?' -> loose |= game.talon[i];
                case '-' -> {}
                default -> throw new IllegalArgumentException("a mark is 't', '-' or '?'");
            }
        }
        int waste = number(fields.nextToken(), 0);
        String recycles = fields.nextToken();
        require((home & (locked | exact | loose)) == 0, "a card is both home and somewhere else");
        require(waste <= Long.bitCount(exact), "the waste has more cards than are marked 't'");
        return new Pattern(
                locked, home, exact, loose, waste, recycles.equals("*") ? Pattern.UNLIMITED : number(recycles, 0));
    }

    /** Reads the part of a line after its {@code >}, as indexes from 0. */
    public static int[] links(String text) {
        StringTokenizer numbers = new StringTokenizer(text);
        int[] links = new int[numbers.countTokens()];
        for (int i = 0; i < links.length; i++) {
            links[i] = number(numbers.nextToken(), 1) - 1;
        }
        return links;
    }

    private static long locked(PatternGame game, String digits) {
        require(digits.length() == game.columns.length, "a pattern has a digit for each column");
        long locked = 0;
        for (int i = 0; i < game.columns.length; i++) {
            int depth = Character.digit(digits.charAt(i), DEPTH_RADIX);
            require(depth >= 0 && depth <= game.columns[i].length, "a column cannot have so many locked cards");
            for (int card = 0; card < depth; card++) {
                locked |= game.columns[i][card];
            }
        }
        return locked;
    }

    private static long home(String digits) {
        require(digits.length() == CardSets.SUITS.size(), "a pattern has a digit for each foundation");
        long home = 0;
        for (int suit = 0; suit < digits.length(); suit++) {
            int height = Character.digit(digits.charAt(suit), HEIGHT_RADIX);
            require(height >= 0, "a foundation's height is a digit from 0 to d");
            home |= CardSets.suit(suit) & (1L << 4 * height) - 1;
        }
        return home;
    }

    private static int number(String digits, int least) {
        int number;
        try {
            number = Integer.parseInt(digits);
        } catch (NumberFormatException notANumber) {
            number = -1;
        }
        require(number >= least, "a waste size, recycle count or link is not a number in its range");
        return number;
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
