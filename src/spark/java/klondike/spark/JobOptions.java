package klondike.spark;

import klondike.Rules;
import klondike.cli.option.Amounts;
import klondike.cli.option.BlindOptions;
import klondike.cli.option.RowOptions;
import klondike.cli.option.RulesOptions;
import klondike.cli.option.SearchLimitOptions;
import klondike.study.Study;
import klondike.study.results.Conditions;
import klondike.study.results.RateKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how the job solves a deal. All but {@code --memory} are those of {@code batch}. */
final class JobOptions {
    @Mixin
    private RulesOptions.WithScoring rules;

    @Mixin
    private BlindOptions blind;

    @Mixin
    private RowOptions rows;

    @Mixin
    private SearchLimitOptions limits;

    @Option(names = "--memory", paramLabel = "SIZE", description = "Memory for one task's tables, such as 512m.")
    private @Nullable String memory;

    Rules rules() {
        blind.check(rules);
        return rules.rules();
    }

    Conditions conditions() {
        return blind.conditions(rules);
    }

    RateKind rateKind() {
        return blind.rateKind();
    }

    boolean findsBest() {
        return rows.findsBest();
    }

    boolean verifies() {
        return rows.verifies();
    }

    /** Whether a deal takes far longer than its verdict alone would. */
    boolean isSlow() {
        return rateKind() == RateKind.BLIND || rows.shortens() || rows.findsBest();
    }

    /** The study of one task. Spark runs a task on each core, so it has one thread and one core's share of the memory. */
    Study study() {
        Runtime jvm = Runtime.getRuntime();
        long bytes =
                memory == null ? jvm.maxMemory() / 2 / jvm.availableProcessors() : Amounts.bytes("--memory", memory);
        Study study = new Study().withThreads(1).withLimits(limits.limits().withMemory(bytes));
        return rows.applyTo(blind.applyTo(study, rules)).withColumnsFor(rules());
    }
}
