package klondike.cli.io;

import klondike.Card;
import klondike.spelling.Respelling;

/**
 * What the standard streams are connected to, and what they can show.
 *
 * @param interactive standard input and output are both a terminal
 * @param outputIsTerminal standard output is a terminal
 * @param errorIsTerminal standard error is a terminal
 * @param colour standard output is a terminal, and {@code NO_COLOR} is not set
 * @param symbols standard output is a terminal that takes UTF-8
 */
public record TerminalSupport(
        boolean interactive, boolean outputIsTerminal, boolean errorIsTerminal, boolean colour, boolean symbols) {
    public static final TerminalSupport NONE = new TerminalSupport(false, false, false, false, false);

    /**
     * Java cannot ask about each stream by itself, so the launcher script sets {@code klondike.terminals} to the file
     * descriptors that are terminals, such as "012". It also sets {@code klondike.ascii} if the user's locale is ASCII,
     * because it then runs Java in a UTF-8 locale for the sake of file names.
     */
    public static TerminalSupport detect() {
        String terminals = System.getProperty("klondike.terminals");
        if (terminals == null) {
            terminals = hasConsole() ? "012" : "";
        }
        if (terminals.isEmpty() || "dumb".equals(System.getenv("TERM"))) {
            return NONE;
        }
        boolean out = terminals.contains("1");
        boolean ansi = System.getenv("TERM") != null || System.getenv("WT_SESSION") != null;
        return new TerminalSupport(
                out && terminals.contains("0"),
                out,
                terminals.contains("2"),
                out && ansi && System.getenv().getOrDefault("NO_COLOR", "").isEmpty(),
                out
                        && !Boolean.getBoolean("klondike.ascii")
                        && "UTF-8".equalsIgnoreCase(System.getProperty("native.encoding")));
    }

    /** Java 22 to 24 have a console even without a terminal, and added a method to tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }

    /** Gives the cards in a text their colours and suit symbols, as far as the terminal can show them. */
    public String decorate(String text) {
        return colour || symbols ? Respelling.cards(text, this::spell) : text;
    }

    private String spell(Card card) {
        String name = symbols ? card.toString().substring(0, 1) + card.suit().symbol() : card.toString();
        return colour && card.suit().isRed() ? "\u001B[31m" + name + "\u001B[0m" : name;
    }
}
