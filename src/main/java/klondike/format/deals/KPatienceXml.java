package klondike.format.deals;

import java.io.IOException;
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
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Reads a game that KPatience saved. It is XML with a {@code state} element for the deal and for each later step, which
 * lists the cards that changed. The states after the one marked {@code current} were undone.
 *
 * <p>It uses SAX, because Android has no {@code javax.xml.stream}. An instance reads one game.
 */
public final class KPatienceXml extends DefaultHandler2 implements KPatienceSave.Parser {
    private static final List<Suit> SUITS = List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);
    private static final List<String> SUIT_NAMES = List.of("clubs", "diamonds", "hearts", "spades");

    /** The name of the elements at each depth. */
    private static final List<String> ELEMENTS = List.of("kpat-game", "state", "move", "card");

    private static final String LEGACY =
            "this game was saved in KPatience's legacy format, which is not read; open it in KPatience, and save it again in the current format";

    /** The piles by KPatience's names for them, each with its bottom card first. */
    private final Map<String, List<Card>> piles = new HashMap<>();

    private final Set<Card> faceUp = new HashSet<>();

    private Locator locator = new LocatorImpl();
    private int depth;
    private Rules rules = Rules.DRAW_THREE;
    private boolean inCurrentState;

    /** The pile that the {@code move} being read fills, and where its next card goes. */
    private List<Card> target = new ArrayList<>();

    private int targetIndex;

    /** The result, once the current state has been read. Whatever follows it is ignored, even if it is damaged. */
    private @Nullable Position saved;

    @Override
    public Position parse(String text) {
        DealReader.checkLength(text);
        // XML allows nothing before its declaration, and a paste may have a blank line or a comment there.
        String plain = Line.plain(text).replaceAll("(?m)^ *#.*", "").replaceFirst("(?i)<\\?xml[^>]*>", "");
        try {
            SAXParser parser = SAXParserFactory.newInstance().newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", this);
            parser.parse(new InputSource(new StringReader(plain)), this);
        } catch (SAXParseException wrong) {
            if (saved == null) {
                throw new FormatException(
                        Math.max(0, wrong.getLineNumber()),
                        "the saved game is not well-formed XML; was it cut short or edited?");
            }
        } catch (SAXException | ParserConfigurationException | IOException noParser) {
            throw new IllegalStateException("the XML parser failed", noParser);
        }
        if (saved == null) {
            throw new FormatException("no state of the saved game is marked as the current one");
        }
        return saved;
    }

    /** KPatience has two games. Both have unlimited passes, and only at draw 1 may a card leave a foundation. */
    private static Rules rules(String options) {
        return options.equals("1") ? Rules.DRAW_ONE : Rules.DRAW_THREE.withCardsBack(false);
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    /** The parser calls this before it reads any entity or other file that a DOCTYPE names. */
    @Override
    public void startDTD(String name, String publicId, String systemId) {
        throw error(name.equalsIgnoreCase("kpat") ? LEGACY : "a saved game has no DOCTYPE, and none is read");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        if (saved != null) {
            return;
        }
        if (name.equalsIgnoreCase("dealer")) {
            throw error(LEGACY);
        }
        if (depth == ELEMENTS.size()) {
            throw error("a 'card' element holds no other");
        }
        String expected = ELEMENTS.get(depth++);
        if (!name.equalsIgnoreCase(expected)) {
            throw error(
                    "expected the '" + expected + "' element of a KPatience saved game, and found " + Line.quote(name));
        }
        switch (expected) {
            case "kpat-game" -> startGame(attributes);
            case "state" -> inCurrentState = value(attributes, "current").equals("true");
            case "move" -> startMove(attributes);
            default -> moveCard(attributes);
        }
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        depth--;
        if (saved == null && inCurrentState && name.equalsIgnoreCase("state")) {
            saved = table().deal(rules, false).filled().position();
        }
    }

    /** A saved game has no text between its elements, so any that is there is what remains of a damaged one. */
    @Override
    public void characters(char[] text, int start, int length) throws SAXParseException {
        if (!new String(text, start, length).isBlank()) {
            throw new SAXParseException("text between elements", locator);
        }
    }

    private void startGame(Attributes game) {
        if (!value(game, "game-type").equals("klondike")) {
            throw error("this is a saved game of " + Line.quote(value(game, "game-type")) + ", not of Klondike");
        }
        rules = rules(value(game, "game-type-options"));
    }

    private void startMove(Attributes move) {
        String pile = value(move, "pile");
        String position = value(move, "position");
        if (!pile.matches("talon|pile|play[0-6]|target[0-3]")) {
            throw error(Line.quote(pile) + " is not a pile of KPatience's Klondike");
        }
        if (!position.matches("\\d\\d?")) {
            throw error(Line.quote(position) + " is not a position in a pile");
        }
        target = pile(pile);
        targetIndex = Integer.parseInt(position);
    }

    /** Takes a card from wherever it is, and inserts it in the pile that its {@code move} names. */
    private void moveCard(Attributes named) {
        Card card = new Card(
                indexOf(named, "rank", CardText.RANK_WORDS) + 1, SUITS.get(indexOf(named, "suit", SUIT_NAMES)));
        piles.values().forEach(cards -> cards.remove(card));
        target.add(Math.min(targetIndex++, target.size()), card);
        if (!value(named, "turn").isEmpty()) {
            faceUp.remove(card);
            if (indexOf(named, "turn", List.of("face-up", "face-down")) == 0) {
                faceUp.add(card);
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

    private int indexOf(Attributes card, String attribute, List<String> values) {
        int index = values.indexOf(value(card, attribute));
        if (index < 0) {
            throw error("a card's " + attribute + " cannot be " + Line.quote(value(card, attribute)));
        }
        return index;
    }

    private static String value(Attributes attributes, String name) {
        return Objects.requireNonNullElse(attributes.getValue(name), "").strip().toLowerCase(Locale.ROOT);
    }

    private FormatException error(String problem) {
        return new FormatException(locator.getLineNumber(), problem);
    }
}
