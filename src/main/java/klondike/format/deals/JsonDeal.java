package klondike.format.deals;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import klondike.Card;
import klondike.Pile;
import klondike.format.FormatException;
import klondike.format.scan.JsonCards;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/**
 * Reads a position in JSON, in either of two shapes. Our <i>board</i> has {@code columns}, each with its cards {@code down} and
 * {@code up}, and its stock starts with the next card. {@link SolvitaireJson} has {@code tableau piles}, and its stock ends
 * with the next card. An unknown card is null, or {@code ??}.
 */
final class JsonDeal {
    private static final int MAX_DEPTH = 16;

    private static final String SHAPE =
            ". JSON of another shape is read only if it holds the 52 cards of an opening; write it as {\"columns\": [{\"down\": [], \"up\": [\"9D\"]},"
                    + " {\"down\": [\"4C\"], \"up\": [\"AS\"]}, ...], \"stock\": [...]}, with the next card of the stock first";

    private static final JsonFactory JSON = JsonCards.lenientJson().build();

    /** Takes the value that the parser is at. */
    private interface ValueReader {
        void read() throws IOException;
    }

    private final JsonParser parser;
    private final UncheckedPosition piles = new UncheckedPosition();
    private final List<Card> home = new ArrayList<>();
    private final List<Card> learnt = new ArrayList<>();
    private boolean isBoard;
    private boolean hasStock;
    private int depth;

    private JsonDeal(JsonParser parser) {
        this.parser = parser;
    }

    static UncheckedPosition parse(String text) {
        try (JsonParser parser = JSON.createParser(Line.plain(text))) {
            return new JsonDeal(parser).read();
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
        readObject(this::readPile);
        if (parser.nextToken() != null) {
            throw currentToken().error("expected one deal, and found more after it");
        }
        if (piles.columns.size() != Pile.COLUMNS.size()) {
            throw new FormatException(
                    "a position must hold 7 piles in its tableau; found " + piles.columns.size() + SHAPE);
        }
        // A board names the top card of each foundation, but it may list them all as well.
        if (isBoard && home.stream().map(Card::suit).distinct().count() == home.size()) {
            piles.foundationTops.addAll(home);
        } else {
            piles.addFoundations(home);
        }
        if (isBoard || !learnt.isEmpty()) {
            piles.learnt = Optional.of(learnt);
        }
        if (!isBoard) {
            Collections.reverse(piles.stock);
        } else if (!hasStock) {
            piles.addUnknownStock();
        }
        return piles;
    }

    private void readPile() throws IOException {
        switch (parser.currentName().toLowerCase(Locale.ROOT)) {
            case "columns" -> {
                isBoard = true;
                readArray(this::readColumn);
            }
            case SolvitaireJson.TABLEAU -> readArray(this::readMarkedColumn);
            case "stock" -> {
                hasStock = true;
                readCards(() -> piles.stock.add(cardOrUnknown()));
            }
            case "waste" -> readCards(() -> piles.waste.add(cardOrUnknown()));
            case "foundations", "foundation" ->
                readCards(() -> {
                    if (!parser.hasToken(JsonToken.VALUE_NULL)) {
                        home.add(card());
                    }
                });
            case "learnt" -> readArray(() -> learnt.add(card()));
            case "passesleft" -> {
                if (!parser.getText().matches("[1-9]\\d{0,8}")) {
                    throw unexpected("a number of passes from 1 up");
                }
                piles.passesLeft = OptionalInt.of(Integer.parseInt(parser.getText()));
            }
            default -> throw unknownKey("columns, stock, waste, foundations, passesLeft and learnt");
        }
    }

    private void readColumn() throws IOException {
        List<UncheckedPosition.Slot> down = new ArrayList<>();
        List<UncheckedPosition.Slot> up = new ArrayList<>();
        readObject(() -> {
            switch (parser.currentName()) {
                case "down" -> readArray(() -> down.add(new UncheckedPosition.Slot(cardOrUnknown(), true)));
                case "up" -> readArray(() -> up.add(UncheckedPosition.Slot.of(card(), false)));
                default -> throw unknownKey("down and up");
            }
        });
        down.addAll(up);
        piles.columns.add(down);
    }

    /** Reads a column in which a lower-case suit means face down. */
    private void readMarkedColumn() throws IOException {
        List<UncheckedPosition.Slot> column = new ArrayList<>();
        readArray(() -> {
            Optional<Card> card = cardOrUnknown();
            column.add(new UncheckedPosition.Slot(
                    card, card.isEmpty() || parser.getText().strip().matches(".*[a-z]")));
        });
        piles.columns.add(column);
    }

    /** Reads an array of cards, or of arrays of them, as lonelybot writes its foundations. */
    private void readCards(ValueReader card) throws IOException {
        readArray(() -> {
            if (parser.hasToken(JsonToken.START_ARRAY)) {
                readCards(card);
            } else {
                card.read();
            }
        });
    }

    /** Reads the value of each key. One that is null counts as absent. */
    private void readObject(ValueReader value) throws IOException {
        if ((parser.hasCurrentToken() ? parser.currentToken() : parser.nextToken()) != JsonToken.START_OBJECT) {
            throw unexpected("one object in { }");
        }
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                value.read();
            }
        }
    }

    private void readArray(ValueReader element) throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            throw unexpected("a pile in [ ]");
        }
        if (++depth == MAX_DEPTH) {
            throw currentToken().error("the JSON is nested too deeply: the limit is " + MAX_DEPTH + " levels");
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            element.read();
        }
        depth--;
    }

    private Optional<Card> cardOrUnknown() throws IOException {
        return parser.hasToken(JsonToken.VALUE_NULL)
                        || CardText.isUnknown(parser.getText().strip())
                ? Optional.empty()
                : Optional.of(card());
    }

    private Card card() throws IOException {
        if (parser.currentToken() != JsonToken.VALUE_STRING) {
            throw unexpected("a card such as \"7H\"");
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

    private FormatException unexpected(String expected) throws IOException {
        return currentToken()
                .error("expected " + expected + ", and found "
                        + Line.quote(currentToken().text()) + SHAPE);
    }

    private FormatException unknownKey(String keys) throws IOException {
        return currentToken()
                .error("unknown key " + Line.quote(parser.currentName()) + "; the keys are " + keys + SHAPE);
    }

    /** The token that the parser is at, with its line number for use in an error. */
    private Line currentToken() throws IOException {
        return new Line(parser.currentTokenLocation().getLineNr(), String.valueOf(parser.getText()));
    }
}
