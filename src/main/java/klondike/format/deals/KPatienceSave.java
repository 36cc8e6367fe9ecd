package klondike.format.deals;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;
import klondike.format.text.Line;
import klondike.format.text.TextException;

/**
 * Reads a game that KPatience saved. It is XML with a {@code state} element for the deal and for each later step, which
 * lists the cards that changed. The states after the one marked {@code current} were undone.
 */
public final class KPatienceSave {
    private static final Pattern START = Pattern.compile("(?i)<(?:\\?xml|!|kpat-game)");

    private static final List<String> RANKS = List.of(
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king");

    private static final List<Suit> SUITS = List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);
    private static final List<String> SUIT_NAMES = List.of("clubs", "diamonds", "hearts", "spades");

    private final XMLStreamReader xml;

    /** The piles by KPatience's names for them, each with its bottom card first. */
    private final Map<String, List<Card>> piles = new HashMap<>();

    private final Set<Card> faceUp = new HashSet<>();

    private KPatienceSave(XMLStreamReader xml) {
        this.xml = xml;
    }

    /** Whether a text is XML, and so can only be a saved game. */
    public static boolean matches(String text) {
        return Line.stream(text)
                .limit(1)
                .anyMatch(line -> START.matcher(line.text()).lookingAt());
    }

    /** Returns the position at which the game was saved, under the rules that it was played by. */
    public static Position parse(String text) {
        DealReader.checkLength(text);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        try {
            // XML allows nothing before its declaration, and a paste may have a blank line or a comment there.
            String plain = Line.plain(text).replaceAll("(?m)^ *#.*", "").replaceFirst("(?i)<\\?xml[^>]*>", "");
            return new KPatienceSave(factory.createXMLStreamReader(new StringReader(plain))).read();
        } catch (XMLStreamException wrong) {
            int line = wrong.getLocation() == null
                    ? 0
                    : Math.max(0, wrong.getLocation().getLineNumber());
            throw new TextException(line, "the saved game is not well-formed XML; was it cut short or edited?");
        }
    }

    /** KPatience has two games. Both have unlimited passes, and only at draw 1 may a card leave a foundation. */
    private static Rules rules(String options) {
        return options.equals("1") ? Rules.DRAW_ONE : Rules.DRAW_THREE.withCardsBack(false);
    }

    private Position read() throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            if (xml.getEventType() == XMLStreamConstants.DTD) {
                throw error("a saved game has no DOCTYPE, and none is read");
            }
        }
        require("kpat-game");
        if (!attribute("game-type").equals("klondike")) {
            throw error("this is a saved game of " + Line.quote(attribute("game-type")) + ", not of Klondike");
        }
        Rules rules = rules(attribute("game-type-options"));
        while (nextChild("state")) {
            boolean current = attribute("current").equals("true");
            while (nextChild("move")) {
                move();
            }
            if (current) {
                return table().deal(rules, false).filled().position();
            }
        }
        throw new TextException("no state of the saved game is marked as the current one");
    }

    /** Takes each card of a {@code move} element from wherever it is, and inserts it in the pile that is named. */
    private void move() throws XMLStreamException {
        if (!attribute("pile").matches("talon|pile|play[0-6]|target[0-3]")) {
            throw error(Line.quote(attribute("pile")) + " is not a pile of KPatience's Klondike");
        }
        if (!attribute("position").matches("\\d\\d?")) {
            throw error(Line.quote(attribute("position")) + " is not a position in a pile");
        }
        List<Card> pile = pile(attribute("pile"));
        for (int position = Integer.parseInt(attribute("position")); nextChild("card"); position++) {
            Card card = new Card(indexOf("rank", RANKS) + 1, SUITS.get(indexOf("suit", SUIT_NAMES)));
            piles.values().forEach(cards -> cards.remove(card));
            pile.add(Math.min(position, pile.size()), card);
            if (!attribute("turn").isEmpty()) {
                faceUp.remove(card);
                if (indexOf("turn", List.of("face-up", "face-down")) == 0) {
                    faceUp.add(card);
                }
            }
            if (xml.nextTag() != XMLStreamConstants.END_ELEMENT) {
                throw error("a 'card' element holds no other");
            }
        }
    }

    private UncheckedPosition table() {
        UncheckedPosition table = new UncheckedPosition();
        for (int column = 0; column < Pile.COLUMNS.size(); column++) {
            table.columns.add(pile("play" + column).stream()
                    .map(card -> UncheckedPosition.Slot.of(card, !faceUp.contains(card)))
                    .toList());
        }
        pile("pile").forEach(card -> table.waste.add(Optional.of(card)));
        pile("talon").forEach(card -> table.stock.add(Optional.of(card)));
        Collections.reverse(table.stock);
        List<Card> home = new ArrayList<>();
        for (int foundation = 0; foundation < SUITS.size(); foundation++) {
            home.addAll(pile("target" + foundation));
        }
        table.addFoundations(home);
        return table;
    }

    private List<Card> pile(String name) {
        return piles.computeIfAbsent(name, unused -> new ArrayList<>());
    }

    /** Moves into the next child element, which must have this name. Returns false at the end of the parent. */
    private boolean nextChild(String name) throws XMLStreamException {
        if (xml.nextTag() == XMLStreamConstants.END_ELEMENT) {
            return false;
        }
        require(name);
        return true;
    }

    private void require(String element) {
        if (!xml.getLocalName().equalsIgnoreCase(element)) {
            throw error("expected the '" + element + "' element of a KPatience saved game, and found "
                    + Line.quote(xml.getLocalName()));
        }
    }

    private int indexOf(String attribute, List<String> values) {
        int index = values.indexOf(attribute(attribute));
        if (index < 0) {
            throw error("a card's " + attribute + " cannot be " + Line.quote(attribute(attribute)));
        }
        return index;
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private TextException error(String problem) {
        return new TextException(xml.getLocation().getLineNumber(), problem);
    }
}
