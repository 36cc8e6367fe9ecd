package klondike.format;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import klondike.Rules;
import klondike.format.moves.ParsedLog;
import klondike.format.text.Line;
import klondike.spelling.Rule;

/**
 * The settings that a reader insists on. They fill in what a file leaves open, and a file may not contradict them. Each
 * is on its own, so that asking for a draw count says nothing about the passes.
 *
 * @param values holds the value of each required setting; its other settings are the defaults
 */
record RequiredRules(Rules values, Set<Rule> required) {
    static final RequiredRules NONE = new RequiredRules(Rules.DRAW_THREE, Set.of());

    static RequiredRules all(Rules rules) {
        return new RequiredRules(rules, Set.copyOf(Rule.ALL));
    }

    RequiredRules and(String name, String value) {
        Set<Rule> more = new HashSet<>(required);
        more.add(named(name));
        return new RequiredRules(set(values, named(name), value), more);
    }

    boolean includes(Rule rule) {
        return required.contains(rule);
    }

    /** The rules of a file that states these settings, and leaves the others open. */
    Rules ofSettings(Map<String, String> settings) {
        Rules rules = values;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            rules = withStated(rules, named(setting.getKey()), setting.getValue());
        }
        return rules;
    }

    /** The rules of a saved game, which states them all, though it may be given a challenge. */
    Rules ofSave(Rules saved) {
        Rules rules = saved;
        for (Rule rule : Rule.ALL) {
            rules = rule.isOfChallenge() && rule.isUsualIn(saved) ? set(rules, rule, rule.valueIn(values)) : rules;
            check(rules, rule, "the file says ");
        }
        return rules;
    }

    /**
     * The rules of a log. This program always writes the deal and the draw, and leaves out a rule only if it has its
     * default. So a log with both of those headers leaves nothing open but a challenge. In any other, a rule without a header is the
     * required one, or else the fallback's.
     */
    Rules ofLog(ParsedLog log, Rules fallback) {
        boolean complete = log.header(Rule.DRAW).isPresent()
                && log.header(ParsedLog.Header.DEAL).isPresent();
        Rules rules = complete ? Rules.DRAW_THREE : fallback;
        for (Rule rule : Rule.ALL) {
            Optional<Line> header = log.header(rule);
            Rules before = rules;
            if (header.isPresent()) {
                rules = header.get().parse(value -> withStated(before, rule, value));
            } else if (complete && !rule.isOfChallenge()) {
                check(rules, rule, "the log has no '" + rule.key() + ":' header, which means ");
            } else if (includes(rule)) {
                rules = set(rules, rule, rule.valueIn(values));
            }
        }
        return rules;
    }

    private Rules withStated(Rules before, Rule rule, String value) {
        Rules stated = set(before, rule, value);
        check(stated, rule, "the file says ");
        return stated;
    }

    private void check(Rules stated, Rule rule, String source) {
        if (includes(rule) && !rule.valueIn(stated).equals(rule.valueIn(values))) {
            throw new FormatException(
                    source + rule.describe(stated) + ", but " + rule.describe(values) + " was asked for");
        }
    }

    private static Rule named(String name) {
        return Rule.named(name).orElseThrow(() -> new FormatException("there is no rule called " + name));
    }

    private static Rules set(Rules rules, Rule rule, String value) {
        return rule.set(rules, value)
                .orElseThrow(() -> new FormatException(rule.expectation() + ", not " + Line.quote(value)));
    }
}
