package klondike.format.deals;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/** Solvitaire's JSON, and lonelybot's dialect of it. In the tableau, a lower-case suit means face down. */
public final class SolvitaireJson {
    private static final int MAX_DEPTH = 16;
    private static final String TABLEAU = "tableau piles";
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private static final String SHAPE = ". JSON of another shape is not read; write it as {\"" + TABLEAU
            + "\": [[\"9D\"], [\"4c\", \"AS\"], ...], \"stock\": [...]}, with face-down cards in lower case and the next card of the stock last";

    private final JsonParser parser;
    private final UncheckedPosition piles = new UncheckedPosition();

    private SolvitaireJson(JsonParser parser) {
        this.parser = parser;
    }

    /**
     * Writes what Solvitaire loads: ten as 10, the next card of the stock last, and every card of the foundations. No card
     * needs escaping, and Jackson's own way to space a line like this would need a later version of it.
     */
    public static String write(Position position) {
        List<Card> stock = new ArrayList<>(position.stock());
        Collections.reverse(stock);
        List<Card> home = Card.pack().stream()
                .filter(card -> card.rank() <= position.foundationHeight(card.suit()))
                .toList();
        return "{\"" + TABLEAU + "\": "
                + position.columns().stream()
                        .map(column -> pile(column.faceDown(), column.faceUp()))
                        .toList()
                + ", \"stock\": " + pile(List.of(), stock)
                + (position.waste().isEmpty() ? "" : ", \"waste\": " + pile(List.of(), position.waste()))
                + (home.isEmpty() ? "" : ", \"foundations\": " + pile(List.of(), home)) + "}";
    }

    private static List<String> pile(List<Card> faceDown, List<Card> faceUp) {
        return Stream.concat(
                        faceDown.stream().map(card -> name(card).toLowerCase(Locale.ROOT)),
                        faceUp.stream().map(SolvitaireJson::name))
                .toList();
    }

    private static String name(Card card) {
        return '"' + card.toString().replace("T", "10") + '"';
    }

    static UncheckedPosition parse(String text) {
        try (JsonParser parser = JSON.createParser(Line.plain(text))) {
            return new SolvitaireJson(parser).read();
        } catch (JsonProcessingException wrong) {
            JsonLocation place = wrong.getLocation();
            String cause = wrong instanceof JsonEOFException
                    ? "it ends too soon"
                    : wrong.getOriginalMessage()
                            .replaceFirst("(?s) \\((for|start marker).*", "")
                            .replaceAll("\\p{Cc}", "?");
            throw new FormatException(
                    place == null ? 0 : Math.max(0, place.getLineNr()), "this is not valid JSON: " + cause);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private UncheckedPosition read() throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw currentToken().error("a deal in JSON is one object" + SHAPE);
        }
        List<Card> foundationCards = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Line key = currentToken();
            parser.nextToken();
            switch (key.text().toLowerCase(Locale.ROOT)) {
                case TABLEAU -> readTableau();
                case "stock" -> readCards(() -> piles.stock.add(cardOrUnknown()));
                case "waste" -> readCards(() -> piles.waste.add(cardOrUnknown()));
                case "foundations", "foundation" -> readCards(() -> foundationCards.add(card()));
                default ->
                    throw key.error("unknown key " + Line.quote(key.text())
                            + "; the keys are tableau piles, stock, waste and foundations" + SHAPE);
            }
        }
        if (parser.nextToken() != null) {
            throw currentToken().error("expected one deal, and found more after it");
        }
        if (piles.columns.size() != Pile.COLUMNS.size()) {
            throw new FormatException("\"" + TABLEAU + "\" must hold 7 piles; found " + piles.columns.size() + SHAPE);
        }
        Collections.reverse(piles.stock);
        piles.addFoundations(foundationCards);
        return piles;
    }

    private void readTableau() throws IOException {
        requireArray();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            requireArray();
            List<UncheckedPosition.Slot> column = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                column.add(slot());
            }
            piles.columns.add(column);
        }
    }

    private UncheckedPosition.Slot slot() throws IOException {
        String name = parser.getText().strip();
        return CardText.isUnknown(name)
                ? UncheckedPosition.Slot.parse(name)
                : UncheckedPosition.Slot.of(card(), Character.isLowerCase(name.charAt(name.length() - 1)));
    }

    /** Takes the card that the parser is at. */
    private interface CardReader {
        void read() throws IOException;
    }

    /** Reads an array of cards, or of arrays of them, as lonelybot writes its foundations. */
    private void readCards(CardReader reader) throws IOException {
        requireArray();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.currentToken() == JsonToken.START_ARRAY) {
                readCards(reader);
            } else {
                reader.read();
            }
        }
    }

    private Optional<Card> cardOrUnknown() throws IOException {
        return CardText.isUnknown(parser.getText().strip()) ? Optional.empty() : Optional.of(card());
    }

    private Card card() throws IOException {
        if (parser.currentToken() != JsonToken.VALUE_STRING) {
            throw currentToken().error("expected a card in quotes, and found " + Line.quote(parser.getText()) + SHAPE);
        }
        if (parser.getText().equals("##")) {
            throw currentToken()
                    .error("'##' hides a card, as in Solvitaire's --deal-only output; give the seed instead");
        }
        return currentToken()
                .parse(name -> CardText.parse(name.strip()
                        .replaceFirst("^11", "J")
                        .replaceFirst("^12", "Q")
                        .replaceFirst("^13", "K")
                        .replaceFirst("^1(?=\\D)", "A")));
    }

    private void requireArray() throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw currentToken().error("expected a pile in [ ], and found " + Line.quote(parser.getText()) + SHAPE);
        }
        if (Stream.iterate(parser.getParsingContext(), Objects::nonNull, JsonStreamContext::getParent)
                        .count()
                > MAX_DEPTH + 1) {
            throw currentToken().error("the JSON is nested too deeply: the limit is " + MAX_DEPTH + " levels");
        }
    }

    /** The token that the parser is at, with its line number for use in an error. */
    private Line currentToken() throws IOException {
        return new Line(parser.currentTokenLocation().getLineNr(), String.valueOf(parser.getText()));
    }
}
