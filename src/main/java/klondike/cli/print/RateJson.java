package klondike.cli.print;

import java.util.List;
import klondike.service.replies.JsonObject;
import klondike.spelling.Rule;
import klondike.study.Tally;
import klondike.study.results.Knowledge;
import klondike.study.results.MeanTally;
import klondike.study.results.PairedTally;
import klondike.study.results.RateKind;
import klondike.study.results.ResultSets.RulesPair;
import klondike.study.results.RowCounter;

/** What {@code rate} prints for {@code --json}. Scripts depend on these keys. */
public final class RateJson {
    private RateJson() {}

    public static String of(RowCounter counter) {
        return rate(counter).toString();
    }

    private static JsonObject rate(RowCounter counter) {
        Tally verdicts = counter.verdicts();
        Tally rated = counter.tally();
        boolean blind = counter.kind() == RateKind.BLIND;
        JsonObject json = new JsonObject()
                .withRules(counter.conditions().rules())
                .with("deals", verdicts.deals())
                .with("winnable", verdicts.winnable())
                .with("unwinnable", verdicts.unwinnable())
                .with("unknown", verdicts.unknown())
                .with("blind", blind);
        if (blind) {
            json.with("won", rated.winnable()).with("lost", rated.unwinnable());
        }
        counter.conditions().bot().ifPresent(name -> json.with("bot", name));
        counter.conditions().effort().ifPresent(effort -> json.with("effort", effort));
        if (counter.knowledge() == Knowledge.SEEN_CARDS) {
            json.with("unseenStock", true);
        }
        json.with("rate", rated.rate()).with("low", rated.low()).with("high", rated.high());
        counter.score().ifPresent(score -> {
            json.with("scoring", Rule.SCORING.json(counter.conditions().rules()));
            addMean(json, "score", score.mean());
        });
        counter.home().ifPresent(home -> {
            addMean(json, "home", home.home());
            addMean(json, "vegas", home.vegas());
            json.with("unproved", home.unproved());
        });
        return json;
    }

    private static void addMean(JsonObject json, String key, MeanTally.Mean mean) {
        json.with(key, mean.value()).with(key + "Low", mean.low()).with(key + "High", mean.high());
    }

    /** The answer of {@code --compare}. A pair names its two sets of rules by their indexes in {@code rates}. */
    public static String comparison(List<RowCounter> rates, List<RulesPair> pairs) {
        return new JsonObject()
                .with("rates", rates.stream().map(RateJson::rate).toList())
                .with("pairs", pairs.stream().map(RateJson::pair).toList())
                .toString();
    }

    private static JsonObject pair(RulesPair pair) {
        PairedTally tally = pair.tally();
        return new JsonObject()
                .with("first", pair.first())
                .with("second", pair.second())
                .with("deals", tally.deals())
                .with("onlyFirst", tally.onlyFirst())
                .with("onlySecond", tally.onlySecond())
                .with("unknown", tally.unknown())
                .with("difference", tally.difference())
                .with("low", tally.low())
                .with("high", tally.high());
    }
}
