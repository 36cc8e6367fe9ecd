package klondike.engine.blind;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.moves.Commitment;
import klondike.engine.moves.Component;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.MoveGenerator;
import klondike.engine.moves.MoveMaker;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Weights;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Chooses a commitment from what a player can see. It deals the unseen cards at random, again and again, and gives each
 * candidate a {@link Playout} on each deal. Its random numbers are seeded by the view, so a view has one answer.
 */
public final class BlindSearch {
    /** The size of one playout. */
    private static final int NODES = 120;

    /** The head start of a move that turns a card. A playout knows its cards, so it misses the worth of finding out. */
    private static final double TURN = 0.05;

    /** The head start for each point of a move's score, which breaks ties between the samples. */
    private static final double PRIOR = 0.00025;

    /** The line that maps the log-odds of a mean playout to those of a win, fitted to played games. */
    private static final double ODDS_SLOPE = 1.2;

    private static final double ODDS_SHIFT = 0.25;

    /** If no playout has won after so many samples, the race starts again with playouts {@link #DEEPER} times as large. */
    private static final int SAMPLES_WITHOUT_HOPE = 48;

    private static final int DEEPER = 10;
    private static final int CHANCE_SAMPLES = 1000;

    private final Position guess;
    private final Layout layout = new Layout();
    private final RelaxedTalon talon = new RelaxedTalon(layout);
    private final MoveMaker maker = new MoveMaker(layout, talon);
    private final OrderBias bias = new OrderBias();
    private final Playout playout;
    private final Component root = new Component();
    private final State after = new State();
    private final Random random;

    /** Prepares to search one view. */
    public BlindSearch(PlayerView view) {
        guess = view.arrange(view.unseen());
        random = new Random(view.toString().hashCode());
        layout.load(guess);
        talon.relax(Relaxation.REAL);
        playout = new Playout(layout, talon, bias);
        enter();
    }

    /**
     * The real moves up to and including the next that cannot be taken back, or is safe; none if there is no such move. An
     * interrupted search gives the best so far.
     */
    public List<Move> choose(int maxSamples) {
        LineBuilder line = new LineBuilder(guess, layout);
        long forced = maker.isWon(root.entry) ? CardBits.ALL & ~root.entry.home : maker.forced(root.entry);
        if (forced != 0) {
            line.sendHome(CardBits.lowest(forced));
            return line.moves();
        }
        MoveGenerator generator = new MoveGenerator(layout, talon, bias);
        generator.orderBy(Weights.blind(talon.limited), true);
        generator.expand(root, 0);
        long[] candidates = new long[root.commitmentsLeft()];
        Arrays.setAll(candidates, i -> root.takeBest());
        if (candidates.length > 0) {
            CandidateRace race = race(candidates, maxSamples, NODES);
            race = race.hasHope() ? race : race(candidates, maxSamples / 4, NODES * DEEPER);
            line.commit(root, candidates[race.leader()]);
        }
        return line.moves();
    }

    /** An estimate of how often this player wins from here, which is never quite 0 or 1. */
    public double chance() {
        double sum = 0;
        for (int i = 0; i < CHANCE_SAMPLES; i++) {
            deal();
            sum += playout.value(root.entry, NODES);
        }
        double odds =
                StrictMath.exp(ODDS_SHIFT) * StrictMath.pow((sum + 0.5) / (CHANCE_SAMPLES - sum + 0.5), ODDS_SLOPE);
        return odds / (1 + odds);
    }

    private CandidateRace race(long[] candidates, int maxSamples, int nodes) {
        CandidateRace race = new CandidateRace(Arrays.stream(candidates)
                .mapToDouble(candidate -> headStart(candidate, candidates[0]))
                .toArray());
        while (!race.isDecided()
                && race.samples() < (race.hasHope() ? maxSamples : Math.min(maxSamples, SAMPLES_WITHOUT_HOPE))
                && !Thread.currentThread().isInterrupted()) {
            deal();
            race.runSample(candidate -> {
                maker.commit(root, candidates[candidate], after);
                return playout.value(after, nodes);
            });
        }
        return race;
    }

    private double headStart(long commitment, long favourite) {
        int card = Commitment.card(commitment);
        boolean turns = CardBits.has(root.entry.locked, card) && layout.under(card) != 0;
        return (turns ? TURN : 0) + PRIOR * (Commitment.score(commitment) - Commitment.score(favourite));
    }

    private void deal() {
        layout.shuffleFaceDown(random);
        enter();
    }

    private void enter() {
        root.entry.copy(layout.start);
        talon.project(root.entry);
    }
}
