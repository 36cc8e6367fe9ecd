package klondike.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.format.text.Line;

/** Solvitaire's JSON, and lonelybot's dialect of it. In the tableau, a lower-case suit means face down. */
final class SolvitaireJson {
    private static final int MAX_DEPTH = 16;
    private static final String TABLEAU = "tableau piles";
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private final JsonParser parser;
    private final UncheckedPosition setup = new UncheckedPosition();

    private SolvitaireJson(JsonParser parser) {
        this.parser = parser;
    }

    /** Writes what Solvitaire loads: ten as 10, the next card of the stock last, and every card that is home. */
    static String write(Position position) {
        List<String> fields = new ArrayList<>();
        fields.add(field(TABLEAU, position.columns().stream().map(SolvitaireJson::column)));
        List<Card> stock = new ArrayList<>(position.stock());
        Collections.reverse(stock);
        fields.add(field("stock", names(stock)));
        if (!position.waste().isEmpty()) {
            fields.add(field("waste", names(position.waste())));
        }
        List<Card> home = Card.pack().stream()
                .filter(card -> card.rank() <= position.foundationHeight(card.suit()))
                .sorted(Comparator.comparing(Card::suit).thenComparing(Card::rank))
                .toList();
        if (!home.isEmpty()) {
            fields.add(field("foundations", names(home)));
        }
        return "{" + String.join(", ", fields) + "}";
    }

    private static String column(Column column) {
        return array(Stream.concat(
                names(column.faceDown()).map(name -> name.toLowerCase(Locale.ROOT)), names(column.faceUp())));
    }

    private static Stream<String> names(List<Card> cards) {
        return cards.stream().map(card -> '"' + card.toString().replace("T", "10") + '"');
    }

    private static String field(String key, Stream<String> values) {
        return '"' + key + "\": " + array(values);
    }

    private static String array(Stream<String> values) {
        return values.collect(Collectors.joining(", ", "[", "]"));
    }

    static UncheckedPosition parse(String text) {
        try (JsonParser parser = JSON.createParser(Line.plain(text))) {
            return new SolvitaireJson(parser).read();
        } catch (StreamConstraintsException tooDeep) {
            throw new FormatException("the JSON is nested too deeply, or has too long a name or number: the limit is "
                    + MAX_DEPTH + " levels");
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
            throw here().error("a deal in JSON is one object, with the key \"" + TABLEAU + "\"");
        }
        List<Card> home = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Line key = here();
            parser.nextToken();
            switch (key.text().toLowerCase(Locale.ROOT)) {
                case TABLEAU -> readTableau();
                case "stock" -> readCards(setup.stock);
                case "waste" -> readCards(setup.waste);
                case "foundations", "foundation" -> readCards(home);
                default ->
                    throw key.error("unknown key " + Line.quote(key.text())
                            + "; the keys are tableau piles, stock, waste and foundations");
            }
        }
        if (parser.nextToken() != null) {
            throw here().error("expected one deal, and found more after it");
        }
        if (setup.columns.size() != Pile.COLUMNS.size()) {
            throw new FormatException("\"" + TABLEAU + "\" must hold 7 piles; found " + setup.columns.size());
        }
        Collections.reverse(setup.stock);
        setup.addHome(home);
        return setup;
    }

    private void readTableau() throws IOException {
        requireArray();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            requireArray();
            List<UncheckedPosition.Slot> column = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                column.add(slot());
            }
            setup.columns.add(column);
        }
    }

    private UncheckedPosition.Slot slot() throws IOException {
        String name = parser.getText().strip();
        return name.equals(CardText.UNKNOWN)
                ? UncheckedPosition.Slot.parse(name)
                : UncheckedPosition.Slot.of(card(), Character.isLowerCase(name.charAt(name.length() - 1)));
    }

    /** Reads an array of cards, or of arrays of them, as lonelybot writes its foundations. */
    private void readCards(List<Card> cards) throws IOException {
        requireArray();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.currentToken() == JsonToken.START_ARRAY) {
                readCards(cards);
            } else {
                cards.add(card());
            }
        }
    }

    private Card card() throws IOException {
        if (parser.getText().equals("##")) {
            throw here().error("'##' hides a card, as in Solvitaire's --deal-only output; give the seed instead");
        }
        return here().parse(name -> CardText.parse(name.strip()
                .replaceFirst("^11", "J")
                .replaceFirst("^12", "Q")
                .replaceFirst("^13", "K")
                .replaceFirst("^1(?=\\D)", "A")));
    }

    private void requireArray() throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw here().error("expected a pile in [ ], and found " + Line.quote(parser.getText()));
        }
    }

    private Line here() throws IOException {
        return new Line(parser.currentTokenLocation().getLineNr(), String.valueOf(parser.getText()));
    }
}
