package klondike.play.terminal;

import klondike.Card;
import klondike.Suit;
import klondike.wording.Narration;
import org.jline.utils.AttributedStyle;

/** How things look on a terminal. Without colour, red cards have round brackets and black ones square. */
public record Theme(boolean colour, boolean symbols) {
    // Entries of the 256-colour palette.
    private static final int BACKGROUND = 22;
    private static final int SLOT = 28;
    private static final int BAR = 234;
    private static final int WHITE = 231;
    private static final int BLACK = 16;
    private static final int RED = 160;
    private static final int BACK = 25;
    private static final int BACK_PATTERN = 111;
    private static final int HELD = 228;
    private static final int ADVISED = 123;
    private static final int FADED = 71;
    private static final int WARNING = 217;

    AttributedStyle background() {
        return ink(WHITE, BACKGROUND);
    }

    AttributedStyle faded() {
        return colour ? ink(FADED, BACKGROUND) : AttributedStyle.DEFAULT.faint();
    }

    AttributedStyle key() {
        return ink(HELD, BACKGROUND).bold();
    }

    AttributedStyle bar(boolean warning) {
        return warning ? ink(WARNING, BAR).bold() : ink(WHITE, BAR);
    }

    AttributedStyle banner() {
        return colour ? ink(BLACK, HELD) : AttributedStyle.DEFAULT.inverse();
    }

    AttributedStyle slot(boolean advised) {
        return advised ? advised(BLACK) : ink(WHITE, SLOT);
    }

    AttributedStyle back(boolean advised) {
        return advised ? advised(BACK) : ink(BACK_PATTERN, BACK);
    }

    AttributedStyle count() {
        return ink(WHITE, BACK);
    }

    AttributedStyle face(Card card, boolean held, boolean advised) {
        int ink = card.suit().isRed() ? RED : BLACK;
        if (held) {
            return colour ? ink(ink, HELD) : AttributedStyle.DEFAULT.inverse();
        }
        return advised ? advised(ink) : ink(ink, WHITE);
    }

    String name(Card card) {
        return Narration.rank(card) + name(card.suit());
    }

    String name(Suit suit) {
        return String.valueOf(symbols ? suit.symbol() : suit.letter());
    }

    /** The line of a card that always shows. */
    String edge(Card card) {
        return String.format(colour ? " %-4s " : card.suit().isRed() ? "(%3s )" : "[%3s ]", name(card));
    }

    String backEdge() {
        return !colour ? "[####]" : symbols ? "░░░░░░" : "::::::";
    }

    String slotEdge(String label) {
        return String.format(colour ? "  %-4s" : ": %-2s :", label);
    }

    private AttributedStyle advised(int ink) {
        return colour ? ink(ink, ADVISED) : AttributedStyle.DEFAULT.bold().underline();
    }

    private AttributedStyle ink(int foreground, int background) {
        return colour ? AttributedStyle.DEFAULT.foreground(foreground).background(background) : AttributedStyle.DEFAULT;
    }
}
