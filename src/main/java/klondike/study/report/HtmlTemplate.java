package klondike.study.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A resource of this package in which each {@code {{name}}} is replaced by a value. */
final class HtmlTemplate {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    private final String template;
    private final Map<String, String> values = new HashMap<>();

    HtmlTemplate(String resource) {
        try (InputStream bytes = Objects.requireNonNull(HtmlTemplate.class.getResourceAsStream(resource), resource)) {
            template = new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Sets a value that is escaped, and so appears on the page as it is written. */
    HtmlTemplate text(String name, String text) {
        return html(name, escape(text));
    }

    /** Sets a value that is markup already, and is not escaped. */
    HtmlTemplate html(String name, String html) {
        values.put(name, html);
        return this;
    }

    /** Replaces all placeholders in one pass, so that a value which looks like one is left alone. */
    String render() {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(match ->
                        Matcher.quoteReplacement(Objects.requireNonNull(values.get(match.group(1)), match.group())));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
