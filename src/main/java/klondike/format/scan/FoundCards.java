package klondike.format.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import klondike.Card;

/**
 * The cards that were picked out of a text in no known format, with what the text shows of how they lie. A <i>group</i> is the
 * cards of one line or array, and a <i>section</i> is the groups under one label. {@code BarePack} judges them.
 */
public final class FoundCards {
    /** How a card is marked. */
    public enum Face {
        UNMARKED,
        UP,
        DOWN
    }

    /** What the label of a section calls its cards. */
    public enum Role {
        PLAYED("waste|discard|foundation|\\bhome\\b"),
        STOCK("stock|talon|draw.?pile"),
        COLUMN("col(umn)?s?\\b|col\\d|column|tableau|pile|stack"),
        NONE("");

        private final Pattern words;

        Role(String words) {
            this.words = Pattern.compile("(?i)" + words);
        }

        static Role of(String label) {
            return List.of(values()).stream()
                    .filter(role -> role.words.matcher(label).find())
                    .findFirst()
                    .orElse(NONE);
        }
    }

    /**
     * One card in the text.
     *
     * @param card empty for {@code ??}
     * @param group a number that only the cards of its group have
     * @param section a number that only the cards of its section have
     */
    public record Found(Optional<Card> card, Face face, int group, int section, Role role) {}

    private final List<Found> cards = new ArrayList<>();
    private int group;
    private int section;
    private Role role = Role.NONE;
    private boolean showsPlay;

    void add(Optional<Card> card, Face face) {
        cards.add(new Found(card, face, group, section, role));
        showsPlay |= role == Role.PLAYED;
    }

    void startGroup() {
        group++;
    }

    void startSection(String label) {
        startGroup();
        section++;
        role = Role.of(label);
    }

    /** Notes something other than the cards that may mean a game under way, such as a list of moves. */
    void notePlay() {
        showsPlay = true;
    }

    public boolean showsPlay() {
        return showsPlay;
    }

    public List<Found> cards() {
        return cards;
    }
}
