package klondike.service.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import klondike.format.text.Line;
import klondike.service.options.UserError;
import klondike.service.requests.ReadRequest;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of one request. If the request is bad, its id is still known, unless the JSON broke off before it. */
final class RequestParser {

    private static final int MAX_DEPTH = 100;

    private static final int MAX_BYTES_BESIDE_PICTURE = 1 << 20;
    private static final String TOO_LONG = "the request is too long: the limit is " + (MAX_BYTES_BESIDE_PICTURE >> 20)
            + " MiB, or " + (Protocol.MAX_BYTES >> 20) + " MiB with a picture";

    /**
     * Nesting is the only limit that Jackson enforces, as the line's length bounds all else. It does not remember the
     * keys that it has seen either, since a client could send new ones for ever.
     */
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** A number that is still short when it is written without its exponent. */
    private static final Pattern MODEST_NUMBER = Pattern.compile("[-.\\d]{1,30}(?:[eE][+-]?\\d\\d?)?");

    private final String line;
    private final Set<String> keys = new HashSet<>();
    private final Map<String, Object> flags = new LinkedHashMap<>();
    private final List<String> played = new ArrayList<>();
    /** The characters that the value of {@code picture} takes up in the line. */
    private long pictureLength;

    private String id = "null";
    private @Nullable String command;
    private @Nullable String deal;

    /** The first thing found wrong. Reading goes on after it where it can, because the id may come later. */
    private @Nullable String problem;

    RequestParser(String line) {
        this.line = line;
    }

    /** The id as the JSON text that was sent, so that no digit of a number is lost. Call it after {@link #parse}. */
    String id() {
        return id;
    }

    /** Throws {@link UserError} if the line is not a request. */
    Request parse() {
        int bytes = line.getBytes(UTF_8).length;
        if (bytes > Protocol.MAX_BYTES) {
            refuse(TOO_LONG);
        }
        try (JsonParser json = JSON.createParser(line)) {
            readObject(json);
        } catch (StreamConstraintsException tooDeep) {
            refuse("the request is nested too deeply: the limit is " + MAX_DEPTH + " levels");
        } catch (JsonProcessingException wrong) {
            // After a colon or a bracket, Jackson goes on to its own settings and classes.
            refuse("the request is not valid JSON, near character "
                    + wrong.getLocation().getColumnNr() + ": "
                    + wrong.getOriginalMessage().replaceFirst("(?s)(: | \\(for ).*", ""));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        requireShort(bytes);
        if (problem != null) {
            throw Request.refusal(problem);
        }
        if (command == null) {
            throw Request.refusal("the request has no 'command'");
        }
        return Request.of(command, deal, played, flags);
    }

    private void readObject(JsonParser json) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            refuse("a request is a JSON object, such as {\"id\": 1, \"command\": \"check\", \"deal\": \"42\"}");
            return;
        }
        for (String key; (key = json.nextFieldName()) != null; json.skipChildren()) {
            requireShort(json.currentTokenLocation().getCharOffset());
            JsonToken value = json.nextToken();
            if (!keys.add(key)) {
                refuse("the request has " + Line.quote(key) + " twice");
            } else if (value != JsonToken.VALUE_NULL) {
                readValue(key, json);
            }
        }
        if (json.nextToken() != null) {
            refuse("there is more after the request; send one request a line");
        }
    }

    private void readValue(String key, JsonParser json) throws IOException {
        switch (key) {
            case "id" -> readId(json);
            case "command" -> command = text(json, "'command' is a string");
            case "deal" ->
                deal = json.isExpectedStartObjectToken()
                        ? raw(json)
                        : text(json, "'deal' is a string, a number or a board");
            case "played" -> readPlayed(json);
            default -> flags.put(key, json.currentToken().isBoolean() ? json.getBooleanValue() : flagValue(key, json));
        }
        if (key.equals(ReadRequest.PICTURE.key()) && json.hasToken(JsonToken.VALUE_STRING)) {
            pictureLength = json.currentLocation().getCharOffset()
                    - json.currentTokenLocation().getCharOffset();
        }
    }

    /** Ends the reading at once if so much of the line is too much, since millions of keys or moves would fill the heap. */
    private void requireShort(long length) {
        if (length - pictureLength > MAX_BYTES_BESIDE_PICTURE) {
            throw Request.refusal(TOO_LONG);
        }
    }

    /** JSON has one kind of number, and many programs write a whole one as {@code 1.0}. */
    private String flagValue(String key, JsonParser json) throws IOException {
        String value = text(json, Line.quote(key) + " cannot be a list or an object");
        return json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
                        && MODEST_NUMBER.matcher(value).matches()
                ? new BigDecimal(value).stripTrailingZeros().toPlainString()
                : value;
    }

    private void readId(JsonParser json) throws IOException {
        String value = raw(json);
        // A number that reaches the end of the text may have been cut in two.
        if (json.currentLocation().getCharOffset() < line.length()) {
            // JSON allows a carriage return between values, but some clients would take it for the end of the reply.
            id = value.replace('\r', ' ');
        }
    }

    /** The current value, just as it was written. */
    private String raw(JsonParser json) throws IOException {
        int start = (int) json.currentTokenLocation().getCharOffset();
        json.skipChildren().finishToken();
        return line.substring(start, (int) json.currentLocation().getCharOffset());
    }

    private void readPlayed(JsonParser json) throws IOException {
        String expected = "'played' is a list of moves, such as [\"AD 6>F\", \"draw\"]";
        if (!json.isExpectedStartArrayToken()) {
            refuse(expected);
            return;
        }
        while (json.nextToken() != JsonToken.END_ARRAY) {
            requireShort(json.currentTokenLocation().getCharOffset());
            played.add(text(json, expected));
        }
    }

    /** The text of a string or a number. Any other value is skipped, and refused with these words. */
    private String text(JsonParser json, String expected) throws IOException {
        if (json.hasToken(JsonToken.VALUE_STRING) || json.currentToken().isNumeric()) {
            return json.getText();
        }
        json.skipChildren();
        refuse(expected);
        return "";
    }

    private void refuse(String reason) {
        if (problem == null) {
            problem = reason;
        }
    }
}
