package klondike.cli.option;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import klondike.Rules;
import klondike.cli.io.Console;
import klondike.cli.io.FlagHints;
import klondike.cli.io.Inputs;
import klondike.cli.io.UserError;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.spelling.Rule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the rules. Each is named after a setting of {@link Rule}, which reads its value. */
public class RulesOptions {
    /** The same options and {@code --scoring}, for a command in which the score matters. */
    public static final class WithScoring extends RulesOptions {
        @Option(
                names = "--scoring",
                paramLabel = "NAME",
                description = "standard or vegas. Default: what the file says, or else standard.")
        private @Nullable String scoring;

        @Override
        Map<String, String> settings() {
            Map<String, String> settings = super.settings();
            if (scoring != null) {
                settings.put("scoring", scoring);
            }
            return settings;
        }
    }

    @Option(
            names = "--draw",
            paramLabel = "N",
            description = "Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.")
    private @Nullable Integer draw;

    /** The notices that have been printed. A list may give the same one for each of its deals. */
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    @Option(
            names = "--passes",
            paramLabel = "N",
            description = "Times through the stock, or unlimited. Default: what the file says, or else unlimited.")
    private @Nullable String passes;

    @Option(names = "--no-back", description = "No card leaves a foundation.")
    private boolean noBack;

    /** The settings that the user gave, by name. */
    Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        if (draw != null) {
            settings.put("draw", draw.toString());
        }
        if (passes != null) {
            settings.put("passes", passes);
        }
        if (noBack) {
            settings.put("back", "no");
        }
        return settings;
    }

    /** The usual rules, changed by the options that were given. */
    public Rules rules() {
        Rules rules = Rules.DRAW_THREE;
        for (Map.Entry<String, String> setting : settings().entrySet()) {
            Rules before = rules;
            Rule rule = Rule.named(setting.getKey()).orElseThrow();
            rules = rule.set(before, setting.getValue())
                    .orElseThrow(() -> new UserError(
                            "--" + rule.key() + ": " + rule.expectation() + ", not " + Line.quote(setting.getValue())));
        }
        return rules;
    }

    /** A reader that refuses a file whose rules contradict the options, and prints each notice once. */
    public GameReader reader(Console console) {
        return reader(console, "");
    }

    /** The same for one file, which each notice names. */
    public GameReader fileReader(Console console, String file) {
        return reader(console, Inputs.label(file) + ": ");
    }

    private GameReader reader(Console console, String about) {
        GameReader reader = new GameReader().withNotices(notice -> {
            if (said.add(about + notice)) {
                console.message(about + FlagHints.addTo(notice));
            }
        });
        Rules given = rules();
        for (String name : settings().keySet()) {
            reader = reader.withRule(name, Rule.named(name).orElseThrow().valueIn(given));
        }
        return reader;
    }

    public boolean isDrawGiven() {
        return draw != null;
    }

    public boolean isGiven() {
        return !settings().isEmpty();
    }
}
