package klondike.cli.command;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.WinnableDeals;
import klondike.cli.io.Console;
import klondike.cli.io.CtrlC;
import klondike.cli.io.ExitStatus;
import klondike.cli.io.Inputs;
import klondike.cli.io.StatusLine;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.format.DealFormat;
import klondike.service.Question;
import klondike.service.requests.DealRequest;
import klondike.spelling.Rule;
import klondike.wording.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "deal",
        description = "Print or convert a deal, or list winnable seeds from it on.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  klondike deal 42",
            "  klondike deal pysol:24 --format json",
            "  klondike deal 1 --winnable 100 --draw 1",
            "  klondike deal 1 --winnable 10 --difficulty 0..50"
        })
public final class DealCommand extends ServiceCommand {
    private long found;

    @Parameters(paramLabel = "DEAL", description = Inputs.DEAL_HELP)
    private String source;

    public DealCommand(Console console) {
        super(console, Question.DEAL.options());
    }

    @Override
    int run() {
        DealRequest request = DealRequest.of(game(Question.DEAL, source), options);
        if (request.winnable() > 0) {
            return listWinnable(request);
        }
        String text = service.deal(request).text().orElseThrow();
        if (request.format().orElse(DealFormat.BOARD) == DealFormat.BOARD) {
            console.show(text);
        } else {
            console.println(text);
        }
        warnOfLostRules(request.start().rules());
        return ExitStatus.DONE;
    }

    /** No format holds the rules. A game under way may have fewer passes left than the user would think to give. */
    private void warnOfLostRules(Rules played) {
        List<Rule> stated = Rule.stated(played.withScoring(Scoring.STANDARD));
        if (stated.size() > 1) {
            console.message("this holds the cards but not the rules; for the same game, give "
                    + stated.stream().map(rule -> rule.flag(played)).collect(Collectors.joining(" ")));
        }
    }

    private int listWinnable(DealRequest request) {
        Deal start = request.start();
        long count = request.winnable();
        SeedRange range = request.seeds();
        StatusLine status = new StatusLine(console, true);
        Iterator<Deal> seeds = range.deals(start.rules());
        WinnableDeals finder = service.winnable(
                new Iterator<>() {
                    private long tried;

                    @Override
                    public boolean hasNext() {
                        return seeds.hasNext();
                    }

                    @Override
                    public Deal next() {
                        status.update(() -> "found " + Words.number(found) + " of " + Words.number(count) + " after "
                                + Words.count(tried, "deal") + "; Ctrl-C stops");
                        tried++;
                        return seeds.next();
                    }
                },
                request);
        if (!range.numbering().isRandom()) {
            console.message("warning: consecutive " + range.numbering()
                    + " seeds give closely related deals, so a long run of them may all be skipped");
        }
        return CtrlC.during(() -> {
            try (status) {
                for (Optional<Deal> next; found < count && (next = finder.next()).isPresent(); found++) {
                    status.close();
                    print(next.get(), request);
                }
            }
            boolean interrupted = Thread.interrupted();
            boolean gaveUp = found < count && !interrupted && seeds.hasNext();
            if (interrupted) {
                console.message("interrupted");
            } else if (gaveUp) {
                console.message("gave up after " + Words.count(WinnableDeals.MAX_TRIES, "seed")
                        + " in a row without such a deal; ask for easier rules or a wider difficulty, or go on from "
                        + seeds.next().name());
            }
            console.err()
                    .println(Words.count(found, "winnable deal") + " at " + start.rules() + "; "
                            + skipped(finder, request)
                            + (found < count && !interrupted && !gaveUp ? "; the numbering has no more seeds" : ""));
            return interrupted ? ExitStatus.INTERRUPTED : gaveUp ? ExitStatus.UNDECIDED : ExitStatus.DONE;
        });
    }

    private void print(Deal deal, DealRequest request) {
        String text =
                request.format().map(format -> format.write(deal.position())).orElse(deal.name());
        console.checkedOut().print(text + (text.contains("\n") ? "\n\n" : "\n"));
    }

    private String skipped(WinnableDeals finder, DealRequest request) {
        return "skipped "
                + (request.difficulty().isEmpty()
                        ? ""
                        : Words.number(finder.otherDifficulty()) + " of another difficulty, ")
                + Words.number(finder.unwinnable()) + " unwinnable and " + Words.number(finder.undecided())
                + " undecided"
                + (finder.undecided() > 0 ? "; raise --max-nodes or --timeout to decide those" : "");
    }
}
