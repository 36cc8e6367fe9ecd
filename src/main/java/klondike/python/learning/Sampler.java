package klondike.python.learning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.engine.blind.CasualPlayer;
import klondike.format.deals.StateText;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.study.pool.OrderedPool;
import klondike.wording.Words;

/** Picks positions from games of the casual player on random deals. A seed gives the same ones on any number of threads. */
public final class Sampler {
    public static final List<Option> OPTIONS =
            List.of(Option.DRAW, Option.PASSES, Option.NO_BACK, Option.SCORING, Option.GOAL, Option.MAX_MOVES);

    /** The positions of one game are much alike, so it gives only a few. */
    private static final int MOST_FROM_A_GAME = 4;

    /** A position is passed over if it takes longer searches to show that it is critical. */
    private static final Limits LIMITS = Limits.DEFAULT.withMaxNodes(100_000);

    /** Under some rules no position is critical, so the search ends after this many games in a row without one. */
    private static final int MOST_BARREN_GAMES = 2000;

    private static final int WINDOW = 256;

    private final Rules rules;
    private final boolean critical;
    private final Solver solver = new Solver(LIMITS);
    private final Oracle oracle = new Oracle(solver);
    private final AtomicInteger done = new AtomicInteger();

    /** If {@code critical}, it takes only positions that are proved to have both a winning and a losing move. */
    public Sampler(Options options, boolean critical) {
        rules = options.rules();
        this.critical = critical;
    }

    /** The states of so many positions. */
    public String[] run(int count, long seed, int threads) throws InterruptedException {
        SplittableRandom seeds = new SplittableRandom(seed);
        List<String> states = new ArrayList<>();
        AtomicInteger barren = new AtomicInteger();
        // Games that are under way when there are enough positions come later in the order, and so change nothing.
        Iterator<SplittableRandom> games = Stream.generate(seeds::split)
                .takeWhile(random -> done() < count)
                .iterator();
        new OrderedPool<>(games, this::pick, WINDOW).run(threads, picked -> {
            states.addAll(picked);
            done.set(Math.min(count, states.size()));
            barren.set(picked.isEmpty() && done() < count ? barren.get() + 1 : 0);
            if (barren.get() == MOST_BARREN_GAMES) {
                throw new UserError(
                        Words.number(MOST_BARREN_GAMES) + " games in a row had no such position under these rules");
            }
        });
        return states.subList(0, count).toArray(String[]::new);
    }

    public int done() {
        return done.get();
    }

    private List<String> pick(SplittableRandom random) {
        List<Game> games = play(Environment.randomDeal(random, rules).position());
        if (critical) {
            games.subList(countWinnable(games), games.size()).clear();
        }
        Collections.shuffle(games, new Random(random.nextLong()));
        Set<Position> met = new HashSet<>();
        return games.stream()
                .filter(game -> met.add(game.position()))
                .filter(game ->
                        !critical || oracle.judge(Game.of(game.position())).isCritical())
                .limit(MOST_FROM_A_GAME)
                .map(game -> StateText.write(
                        new PlayedGame(PartialDeal.whole(Deal.of(game.restart().position())), game)))
                .toList();
    }

    /** A lost game stays lost, so bisection finds how many of its positions are worth a closer look. */
    private int countWinnable(List<Game> games) {
        int low = 0;
        for (int high = games.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (solver.solve(games.get(middle).position()).verdict() == Verdict.WINNABLE) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The game before each of the player's moves. The player knows no challenge, so it plays for a whole win until that ends. */
    private List<Game> play(Position opening) {
        Position plain = opening.withRules(rules.withGoal(Goal.WIN).withUnlimitedMoves());
        List<Game> games = new ArrayList<>();
        Game game = Game.of(opening);
        for (Move move : new CasualPlayer(plain).game()) {
            if (game.isWon() || game.position().movesLeft().orElse(1) == 0) {
                break;
            }
            games.add(game);
            game = game.play(move);
        }
        return games;
    }
}
