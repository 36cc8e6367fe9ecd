package klondike.format.scan;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.format.scan.FoundCards.Face;
import klondike.format.scan.FoundCards.Found;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/** Picks the cards out of JSON of any shape. A card is a string, or an object with a rank and a suit. Keys are labels. */
public final class JsonCards {
    private static final JsonFactory JSON = lenientJson()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    /** Jackson's own limit is not used, since an app may bring a version that lacks it. */
    private static final int MAX_DEPTH = 16;

    // These match a key in lower case, with only its letters and digits.
    private static final Pattern UP = Pattern.compile("(is)?(faceup|up|visible|shown|revealed|open|flipped)(cards)?");
    private static final Pattern DOWN = Pattern.compile("(is)?(facedown|down|hidden|closed)(cards)?");
    private static final Pattern PLACE = Pattern.compile("(pile|col|column|stack|location|zone)(id|index)?");
    private static final Pattern PROGRESS = Pattern.compile("(n|num)?moves?(count|made|played|history)?|history|played"
            + "|(stock|talon|deck|draw|waste)(index|pos|position|pointer)|waste(count|size)|drawn");

    private static final Pattern NOTHING = Pattern.compile("0|-1|false|null|");
    private static final Pattern SUIT = Pattern.compile("[shdc]|(spade|heart|diamond|club)s?");

    /** A value: an object has {@code fields}, an array has {@code elements}, and any other only its {@code text}. */
    private record Node(Map<String, Node> fields, List<Node> elements, String text) {
        boolean isNothing() {
            return fields.isEmpty()
                    && elements.isEmpty()
                    && NOTHING.matcher(text).matches();
        }

        Optional<String> field(String... keys) {
            return List.of(keys).stream()
                    .flatMap(key -> Optional.ofNullable(fields.get(key)).stream())
                    .map(value -> value.text.strip().toLowerCase(Locale.ROOT))
                    .findFirst();
        }
    }

    private final FoundCards found = new FoundCards();

    private JsonCards() {}

    /** JSON as people write it, with comments and trailing commas. A key that is repeated is an error. */
    public static JsonFactoryBuilder lenientJson() {
        return new JsonFactoryBuilder()
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_YAML_COMMENTS,
                        JsonReadFeature.ALLOW_JAVA_COMMENTS);
    }

    /** Gives nothing if the text is not one JSON object or array. */
    public static Optional<FoundCards> scan(String text) {
        try (JsonParser parser = JSON.createParser(Line.plain(text))) {
            JsonToken first = parser.nextToken();
            if (first == null || !first.isStructStart()) {
                return Optional.empty();
            }
            JsonCards cards = new JsonCards();
            cards.walk(read(parser, 1), "", Face.UNMARKED);
            return parser.nextToken() == null ? Optional.of(cards.found) : Optional.empty();
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    private static Node read(JsonParser parser, int depth) throws IOException {
        if (depth > MAX_DEPTH && parser.currentToken().isStructStart()) {
            throw new IOException("the JSON is nested too deeply");
        }
        Node node = new Node(
                new LinkedHashMap<>(),
                new ArrayList<>(),
                parser.currentToken().isScalarValue() ? parser.getText() : "");
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                node.elements.add(read(parser, depth + 1));
            }
        } else if (parser.hasToken(JsonToken.START_OBJECT)) {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
                parser.nextToken();
                node.fields.put(key, read(parser, depth + 1));
            }
        }
        return node;
    }

    /**
     * Adds the cards of a value.
     *
     * @param path the keys that lead to it
     * @param face how the key above it marks them. A column's cards down and up are one group.
     */
    private void walk(Node node, String path, Face face) {
        Optional<Card> card = cardOf(node);
        if (card.isPresent()) {
            found.add(card, faceOf(node).orElse(face));
            // Where each card names its own pile, the order of the cards says nothing, and they may lie anywhere.
            if (node.fields.keySet().stream().anyMatch(key -> PLACE.matcher(key).matches())) {
                found.notePlay();
            }
            return;
        }
        List<Found> several = cardsIn(node.text);
        boolean isGroup = face == Face.UNMARKED && (node.text.isEmpty() || !several.isEmpty());
        startGroupIf(isGroup);
        for (int i = 0; i < several.size(); i++) {
            startGroupIf(i > 0 && several.get(i).group() != several.get(i - 1).group());
            found.add(several.get(i).card(), face);
        }
        node.elements.forEach(element -> walk(element, path, face));
        node.fields.forEach((key, value) -> walkField(key, value, path, node));
        startGroupIf(isGroup);
    }

    private void walkField(String key, Node value, String path, Node owner) {
        if (PROGRESS.matcher(key).matches() && !value.isNothing()) {
            found.notePlay();
        }
        if (faceOf(key) == Face.UNMARKED) {
            found.startSection(
                    path + " " + key + " " + owner.field("name", "type", "id").orElse(""));
        }
        walk(value, path + " " + key, faceOf(key));
    }

    private void startGroupIf(boolean wanted) {
        if (wanted) {
            found.startGroup();
        }
    }

    private static List<Found> cardsIn(String text) {
        return text.isEmpty() ? List.of() : TextCards.scan(text).cards();
    }

    /** The one card that a value stands for: a string, an object with a rank and a suit, or one with a key for its name. */
    private static Optional<Card> cardOf(Node node) {
        Optional<String> suit = node.field("suit", "s")
                .filter(name ->
                        SUIT.matcher(Line.plain(name).toLowerCase(Locale.ROOT)).matches());
        // A rank of 0 would mean that the ranks are counted from there, and an ace may be 14.
        Optional<String> rank = node.field("rank", "value", "number", "face", "r", "v")
                .filter(name -> !name.equals("0"))
                .map(name -> CardText.RANK_WORDS.contains(name)
                        ? Integer.toString(CardText.RANK_WORDS.indexOf(name) + 1)
                        : name.equals("14") ? "1" : name);
        List<Found> cards = cardsIn(
                suit.isPresent() && rank.isPresent()
                        ? rank.get() + Line.plain(suit.get()).charAt(0)
                        : node.field("card", "code", "name").orElse(node.text));
        return cards.size() == 1 ? cards.get(0).card() : Optional.empty();
    }

    private static Face faceOf(String key) {
        return UP.matcher(key).matches() ? Face.UP : DOWN.matcher(key).matches() ? Face.DOWN : Face.UNMARKED;
    }

    /** How a card's own key, such as {@code "face_up": false}, marks it. */
    private static Optional<Face> faceOf(Node card) {
        return card.fields.entrySet().stream()
                .filter(field -> faceOf(field.getKey()) != Face.UNMARKED)
                .map(field ->
                        (faceOf(field.getKey()) == Face.UP) == field.getValue().isNothing() ? Face.DOWN : Face.UP)
                .findFirst();
    }
}
