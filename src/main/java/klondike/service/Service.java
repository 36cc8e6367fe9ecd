package klondike.service;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.advice.Advisor;
import klondike.advice.Analysis;
import klondike.advice.BlindPlayer;
import klondike.advice.Hint;
import klondike.advice.Loss;
import klondike.advice.Peek;
import klondike.advice.WinnableDeals;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.format.played.PlayedGame;
import klondike.service.options.DifficultyRange;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.service.replies.AnalysisReply;
import klondike.service.replies.CheckReply;
import klondike.service.replies.DealReply;
import klondike.service.replies.HintReply;
import klondike.service.replies.PeekReply;
import klondike.service.replies.PositionReply;
import klondike.service.replies.ReviewReply;
import klondike.service.replies.Solution;
import klondike.solver.Limits;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import klondike.wording.Words;

/**
 * Answers the questions of every door: the commands, {@code serve}, the game's coach and the JavaScript package. All the
 * searches for one answer share its limits. A method throws {@link UserError} if the options make no sense.
 */
public final class Service {
    private static final int MOST_SOLVERS = 8;

    /** The most deals in one reply. */
    private static final int MOST_DEALS = 10_000;

    private final Consumer<String> notices;

    /** A solver for each recent set of limits, because a new one must first allocate its buffers. */
    private final Map<Limits, Solver> solvers = new HashMap<>();

    /** Makes a service, which tells a listener of anything that it assumes or ignores. */
    public Service(Consumer<String> notices) {
        this.notices = notices;
    }

    public CheckReply check(PlayedGame game, Options options) {
        if (!game.deal().isWhole()) {
            Odds odds = solver(options).odds(game.named());
            return new CheckReply(game, Finding.of(odds), Optional.of(odds));
        }
        Inquiry inquiry = new Inquiry(Inquiry.Length.ANY, false, options.has(Option.PROOF));
        return new CheckReply(
                game, inquiry.answer(game.current().position(), solver(options), progress -> {}), Optional.empty());
    }

    /**
     * Finds a line, or why there is none.
     *
     * @param explains whether the reason for a loss would be shown
     * @param progress is given the best line so far, while the shortest is searched for
     */
    public Solution solve(Deal deal, Options options, boolean explains, Consumer<Result.Winnable> progress) {
        options.refuseBoth(Option.QUICK, Option.SHORTEST);
        boolean quick = options.has(Option.QUICK);
        Inquiry.Length length = options.has(Option.SHORTEST)
                ? Inquiry.Length.SHORTEST
                : quick ? Inquiry.Length.ANY : Inquiry.Length.SHORT;
        Solver solver = solver(options).onEveryCore().withOneBudget();
        Finding found = new Inquiry(length, options.has(Option.BEST), options.has(Option.PROOF))
                .answer(deal.position(), solver, progress);
        return new Solution(
                deal,
                found,
                explainIf(explains && !quick && found.verdict() == Verdict.UNWINNABLE, deal.position(), solver));
    }

    /** Advice from what the player knows, and nothing else. */
    public HintReply hint(PlayedGame game, Options options) {
        if (options.has(Option.MAX_NODES)) {
            notices.accept(
                    "--max-nodes applies only with --peek; for a quicker hint, give --timeout or lower --effort");
        }
        PlayerView view = view(game, options);
        BlindPlayer player =
                options.limits().timeout().map(options.player()::withTimeout).orElse(options.player());
        Optional<List<Hint>> choices = options.has(Option.ALL) ? Optional.of(player.choices(view)) : Optional.empty();
        // Under Vegas scoring the first choice has the chance that its line leaves, which may be less than the hint's.
        Optional<Hint> first = choices.filter(all -> view.rules().scoring() != Scoring.VEGAS)
                .flatMap(all -> all.stream().findFirst());
        return new HintReply(view, first.orElseGet(() -> player.hint(view)), choices);
    }

    /** Advice that looks at every card that the deal names. */
    public PeekReply peek(PlayedGame game, Options options, boolean explains) {
        options.refuseBoth(Option.PEEK, Option.ALL);
        if (options.has(Option.EFFORT)) {
            throw new UserError(
                    "--effort is for a hint without --peek; a peek is limited by --max-nodes and --timeout");
        }
        if (options.has(Option.UNSEEN_STOCK)) {
            throw new UserError("--peek looks at every card, so it cannot go with --unseen-stock");
        }
        Solver solver = solver(options).withOneBudget();
        if (!game.deal().isWhole()) {
            return PeekReply.of(game.named(), solver.odds(game.named()));
        }
        Position position = game.position();
        Peek peek = new Advisor(solver).peek(position);
        return PeekReply.of(
                position, peek, explainIf(explains && peek.result().verdict() == Verdict.UNWINNABLE, position, solver));
    }

    /** Where a game was lost, and if {@code explains} is set and every card is known, why. */
    public AnalysisReply analyse(PlayedGame played, Options options, boolean explains) {
        Game game = played.game();
        Solver solver = solver(options).withOneBudget();
        Analysis analysis = new Advisor(solver).analyse(game, played.deal().unknown());
        Position lost = game.restart()
                .play(game.moves().subList(0, analysis.firstLost().orElse(0)))
                .position();
        return new AnalysisReply(
                played,
                analysis,
                explainIf(
                        explains
                                && played.deal().isWhole()
                                && analysis.firstLost().isPresent(),
                        lost,
                        solver));
    }

    /** Skill and luck, and if {@code withHindsight} is set and every card is known, where the game was lost. */
    public ReviewReply review(PlayedGame played, Options options, boolean withHindsight, DoubleConsumer progress) {
        return new ReviewReply(
                played.game(),
                options.player().review(played.game(), played.seenAtStart(), progress),
                withHindsight && played.deal().isWhole()
                        ? Optional.of(analyse(played, options, false).analysis())
                        : Optional.empty());
    }

    public PositionReply position(PlayedGame game, Options options) {
        return new PositionReply(game, view(game, options));
    }

    /** A deal in some format, or the winnable deals from its seed on. */
    public DealReply deal(Deal start, Options options) {
        long count = winnableCount(options);
        if (count > MOST_DEALS) {
            throw new UserError(
                    "a reply lists at most " + Words.number(MOST_DEALS) + " winnable deals; ask again from the last");
        }
        List<Deal> found = new ArrayList<>();
        if (count > 0) {
            WinnableDeals finder = winnable(seedsFrom(start).deals(start.rules()), options);
            for (Optional<Deal> next; found.size() < count && (next = finder.next()).isPresent(); ) {
                found.add(next.get());
            }
        }
        return new DealReply(start, count, found, options.format());
    }

    /** How many winnable deals the options ask for; 0 if they ask for no list. */
    public static long winnableCount(Options options) {
        if (!options.has(Option.WINNABLE)) {
            if (options.has(Option.DIFFICULTY)) {
                throw new UserError("--difficulty filters a list; add --winnable N");
            }
            return 0;
        }
        long count = options.wholeNumber(Option.WINNABLE);
        if (count < 1) {
            throw new UserError("--winnable takes a count of 1 or more, not " + count);
        }
        return count;
    }

    public static SeedRange seedsFrom(Deal start) {
        return SeedRange.from(
                start.seed().orElseThrow(() -> new UserError("--winnable counts on from a seed, such as 1")));
    }

    /** Picks the winnable deals of the wanted difficulty out of some candidates. */
    public WinnableDeals winnable(Iterator<Deal> candidates, Options options) {
        DifficultyRange range =
                DifficultyRange.parse(options.text(Option.DIFFICULTY).orElse("0..100"));
        return new WinnableDeals(candidates, solver(options), range.easiest(), range.hardest());
    }

    private static PlayerView view(PlayedGame game, Options options) {
        return options.has(Option.UNSEEN_STOCK) ? game.seen() : game.known();
    }

    private static Optional<Loss> explainIf(boolean wanted, Position position, Solver solver) {
        return wanted ? Optional.of(Loss.explain(position, solver)) : Optional.empty();
    }

    /** A coach's cancelled search may still be running when its next one starts, so this takes turns. */
    private synchronized Solver solver(Options options) {
        Limits limits = options.limits();
        if (solvers.size() == MOST_SOLVERS && !solvers.containsKey(limits)) {
            solvers.clear();
        }
        return solvers.computeIfAbsent(limits, Solver::new);
    }
}
