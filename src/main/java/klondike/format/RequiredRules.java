package klondike.format;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import klondike.Rules;
import klondike.format.moves.ParsedLog;
import klondike.format.moves.ParsedLog.Header;
import klondike.format.text.Line;
import klondike.format.text.RulesText;
import klondike.format.text.TextException;

/**
 * The settings that a reader insists on. They fill in what a file leaves open, and a file may not contradict them. Each
 * is on its own, so that asking for a draw count says nothing about the passes.
 *
 * @param values holds the value of each required setting; its other settings are the defaults
 * @param names the settings that are required, out of {@link RulesText#NAMES}
 */
record RequiredRules(Rules values, Set<String> names) {
    static final RequiredRules NONE = new RequiredRules(Rules.DRAW_THREE, Set.of());

    static RequiredRules all(Rules rules) {
        return new RequiredRules(rules, Set.copyOf(RulesText.NAMES));
    }

    RequiredRules and(String name, String value) {
        Set<String> more = new HashSet<>(names);
        more.add(name);
        return new RequiredRules(RulesText.with(values, name, value), Set.copyOf(more));
    }

    boolean includesDraw() {
        return names.contains("draw");
    }

    /** The rules of a file that states these settings, and leaves the others open. */
    Rules ofSettings(Map<String, String> settings) {
        Rules rules = values;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            rules = withStated(rules, setting.getKey(), setting.getValue());
        }
        return rules;
    }

    /** The rules of another program's saved game, which states every rule of play and leaves the scoring open. */
    Rules ofSave(Rules saved) {
        Rules rules = saved.withScoring(values.scoring());
        RulesText.NAMES.forEach(name -> check(rules, name, "the file says "));
        return rules;
    }

    /**
     * The rules of a log. This program always writes the deal and the draw, and leaves out a rule only if it has its
     * default. So a log with both of those headers leaves nothing open. In any other, a rule without a header is the
     * required one, or else the fallback's.
     */
    Rules ofLog(ParsedLog log, Rules fallback) {
        Map<String, Line> headers = log.ruleHeaders();
        boolean complete =
                headers.containsKey("draw") && log.header(Header.DEAL).isPresent();
        Rules rules = complete ? Rules.DRAW_THREE : fallback;
        for (String name : RulesText.NAMES) {
            Line header = headers.get(name);
            Rules before = rules;
            if (header != null) {
                rules = header.parse(value -> withStated(before, name, value));
            } else if (complete) {
                check(rules, name, "the log has no '" + name + ":' header, which means ");
            } else if (names.contains(name)) {
                rules = RulesText.with(rules, name, RulesText.value(values, name));
            }
        }
        return rules;
    }

    private Rules withStated(Rules before, String name, String value) {
        Rules stated = RulesText.withSettingFromFile(before, name, value);
        check(stated, name, "the file says ");
        return stated;
    }

    private void check(Rules stated, String name, String source) {
        if (names.contains(name) && !RulesText.value(stated, name).equals(RulesText.value(values, name))) {
            throw new TextException(source + RulesText.describe(stated, name) + ", but "
                    + RulesText.describe(values, name) + " was asked for");
        }
    }
}
