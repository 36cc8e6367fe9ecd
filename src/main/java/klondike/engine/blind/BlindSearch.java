package klondike.engine.blind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import klondike.Move;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.moves.LineBuilder;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import klondike.engine.state.State;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a move from what a player can see. The {@link Planner} proposes a few plans. Then the unseen cards are dealt at
 * random, again and again, and a {@link SampleJudge} plays each plan on from each deal, until a {@link CandidateRace} has
 * a winner. Only the winner's first move is made, since a new race can then look harder at what should follow. The random
 * numbers are seeded by what the player sees, so a view has one answer.
 */
public final class BlindSearch {
    /** A race in which no playout has won starts again, with playouts this many times as large. */
    private static final int DEEPER = 10;

    private final Situation situation;
    private final Position guess;

    private final int unseenPlaces;
    private final Budget budget;
    private final Tactics tactics;
    private final SeededRandom random;
    private final BlindGame game = new BlindGame();
    private final SampleJudge judge;
    private final Choices first = new Choices();

    // Scratch space, which spares each sample an allocation. A method that fills one of these returns it.
    private final Choices later = new Choices();
    private final Afterstate end = new Afterstate();
    private final State state = new State();

    private boolean cutShort;

    /** The plans that entered the race, and the one that won it, if {@link #choose} has held one. */
    private List<Plan> candidates = List.of();

    private @Nullable Plan winner;

    /** Prepares to search one situation. When the budget's time is up, or the thread is interrupted, the race ends early. */
    public BlindSearch(Situation situation, Budget budget) {
        this(situation, budget, Tactics.tuned(situation.guess().rules()));
    }

    /** The same with other tactics, for the program that tunes them. */
    public BlindSearch(Situation situation, Budget budget, Tactics tactics) {
        this.tactics = tactics;
        this.situation = situation;
        this.budget = budget;
        guess = situation.guess();
        unseenPlaces = situation.unseenPlaces();
        random = new SeededRandom(guess.toString().hashCode() ^ situation.unknown());
        game.load(situation, unseenPlaces);
        judge = new SampleJudge(game, tactics);
    }

    /** Whether {@link #choose} gave the best so far, because the budget ran out. */
    public boolean wasCutShort() {
        return cutShort;
    }

    /** The real moves of a safe move, or else of the best plan's first move. There are none if it is best to stop. */
    public List<Move> choose(int maxSamples) {
        // 1. A safe card goes home.
        LineBuilder line = new LineBuilder(guess, game.layout);
        game.enter(state);
        long forced = game.maker.isWon(state) ? CardBits.ALL & ~state.home : game.maker.forced(state);
        if (forced != 0) {
            line.sendHome(CardBits.lowest(forced));
            return line.moves();
        }

        // 2. Where it costs nothing, the rest of the stock is looked at before anything is decided.
        int draw = guess.rules().draw();
        int wasteSize = guess.waste().size();
        if (guess.rules().passes().isEmpty() && wasteSize % draw == 0 && unseenPlaces >>> wasteSize != 0) {
            return Collections.nCopies((guess.stock().size() + draw - 1) / draw, Move.DRAW);
        }

        // 3. Under Vegas scoring, it can be best to send home what can go, and stop.
        game.begin(first);
        List<Plan> plans = new Planner(game, judge.evaluator, tactics).plans(first);
        double onStopping = judge.evaluator.worthOfStopping(first);
        if (plans.isEmpty() || onStopping > plans.get(0).worth()) {
            if (onStopping > 0 && !game.isWon(first)) {
                game.stop(first.node, line);
            }
            return line.moves();
        }

        // 4. The best plans race. A look ahead varies less than a playout, so it needs a quarter of the samples.
        candidates = candidates(plans);
        CandidateRace race = race(judge.looksAhead() ? (maxSamples + 3) / 4 : maxSamples, tactics.playoutNodes());
        race = race.hasHope() || judge.looksAhead() ? race : race(maxSamples / 4, tactics.playoutNodes() * DEEPER);
        winner = candidates.get(race.leader());
        game.load(situation, unseenPlaces);
        follow(winner.start(), line);
        return line.moves();
    }

    boolean hasPlan() {
        return winner != null;
    }

    /**
     * Prepares to deal the unknown cards again and again. Each call of the result says what one deal is worth: after the
     * chosen plan if there is one, and otherwise as the cards stand.
     */
    DoubleSupplier samples(SeededRandom numbers) {
        Plan plan = winner;
        // With unlimited passes the player will look through the stock, so each sample counts it as seen.
        int unseen = plan == null && guess.rules().passes().isEmpty() ? 0 : unseenPlaces;
        game.load(situation, unseen);
        // The network depends on how much of the stock is seen, so this game needs a judge of its own.
        SampleJudge reloaded = new SampleJudge(game, tactics);
        SampleDealer dealer = new SampleDealer(game, numbers);
        return () -> {
            dealer.next();
            if (plan != null) {
                return reloaded.prospect(follow(plan, null), 0);
            }
            game.enter(end.state);
            end.turning = 0;
            return reloaded.prospect(end, 1);
        };
    }

    /** The best plans, and the best for each first move that those leave out. */
    private List<Plan> candidates(List<Plan> bestFirst) {
        List<Plan> chosen = new ArrayList<>();
        Set<Long> firstMoves = new HashSet<>();
        for (Plan plan : bestFirst) {
            if (firstMoves.add(plan.firstMove()) || chosen.size() < tactics.plans()) {
                chosen.add(plan);
            }
        }
        return chosen;
    }

    List<Plan> candidates() {
        return candidates;
    }

    private CandidateRace race(int maxSamples, int nodes) {
        CandidateRace race = new CandidateRace(
                candidates, unseenPlaces == 0 ? tactics.playoutSurprise() : tactics.lookAheadSurprise(), tactics);
        SampleDealer dealer = dealer();
        while (race.needsSample(maxSamples) && !(cutShort = budget.isExhausted())) {
            dealer.next();
            race.runSample(candidate -> worth(candidates.get(candidate), nodes));
        }
        return race;
    }

    SampleDealer dealer() {
        return new SampleDealer(game, random);
    }

    /** What a plan comes to on the current deal. */
    double worth(Plan plan, int nodes) {
        return judge.worth(follow(plan, null), 0, nodes);
    }

    /** Makes a plan's moves on the current deal, writes them if given a line, and returns where they end. */
    private Afterstate follow(Plan plan, @Nullable LineBuilder line) {
        Choices choices = first;
        if (plan.before() == null) {
            game.enter(first.node.entry);
        } else {
            choices = game.advance(follow(plan.before(), line), later);
        }
        end.move = plan.end().move;
        game.make(choices, end, line);
        return end;
    }
}
