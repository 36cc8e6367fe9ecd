package klondike.service.replies;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import klondike.Rules;
import org.jspecify.annotations.Nullable;

/** Builds one JSON object, with its keys in the order given. An empty optional is null. Any other value that is not a number, a boolean, a list, an object or null is written as text. */
public final class JsonObject {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** A value that is already JSON, and is written as it is. */
    public record RawJson(String text) {}

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    public JsonObject with(String key, @Nullable Object value) {
        fields.put(key, value);
        return this;
    }

    public JsonObject withAll(JsonObject other) {
        fields.putAll(other.fields);
        return this;
    }

    /** Adds the draw and each rule that is not the default, such as {@code "draw":3,"back":false}. */
    public JsonObject withRules(Rules rules) {
        return withAll(Type.rules().json(rules));
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(json, this);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof JsonObject object) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
                json.writeFieldName(field.getKey());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(json, element);
            }
            json.writeEndArray();
        } else if (value instanceof Optional<?> optional) {
            write(json, optional.orElse(null));

        } else if (value instanceof RawJson raw) {
            json.writeRawValue(raw.text());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.writeRawValue(String.valueOf(value));
        } else {
            json.writeString(value.toString());
        }
    }
}
