package klondike.advice;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;

/**
 * Makes a {@link Review} by going through a game with the blind player at its side. A move that follows the hint costs
 * nothing. Any other costs the chance before it, less the chance after it while the cards that it turns are still unknown.
 * What those cards then change is luck.
 */
final class Reviewer {
    /** Two estimates of equally good moves seldom differ by this much. */
    private static final double NOISE = 0.07;

    private final Appraiser appraiser;
    private final Set<Card> unseen;
    private final List<Double> chances = new ArrayList<>();
    private final List<Review.Mistake> mistakes = new ArrayList<>();
    private final List<Review.Turn> turns = new ArrayList<>();
    private double givenAway;
    private Position position;

    /** The last hint, whose chance holds until the player leaves its line or comes to the end of it. */
    private Hint hint;

    /** What is left of its line. */
    private List<Move> advised;

    /** Starts at the beginning of a game, where some cards have not been seen. */
    Reviewer(Appraiser appraiser, Position start, Collection<Card> unseen) {
        this.appraiser = appraiser;
        this.unseen = new HashSet<>(unseen);
        position = start.withRules(start.rules().withScoring(Scoring.STANDARD));
        hint = appraiser.hint(view());
        advised = hint.line();
        chances.add(hint.chance());
    }

    private PlayerView view() {
        return PlayerView.hidingOnly(position, unseen);
    }

    void judge(Move move) {
        PlayerView before = view();
        Hint held = hint;
        List<Card> shown = CardBits.toCards(new Situation(position, CardBits.of(before.unseen()), 0)
                .after(List.of(move))
                .turning());
        boolean isIdle = held.chance() == 0 || isIdleDraw(move);
        List<Move> better = advised.isEmpty() && !isIdle ? appraiser.line(before) : advised;
        boolean follows = !better.isEmpty() && better.get(0).equals(move);
        boolean isFree = follows || isIdle;
        position = position.play(move);
        shown.forEach(unseen::remove);
        advised = follows ? better.subList(1, better.size()) : List.of();
        if (held.chance() > 0 && (!shown.isEmpty() || advised.isEmpty() && !isIdle)) {
            hint = follows && shown.isEmpty() ? appraiser.next(held, view()) : appraiser.hint(view());
            advised = hint.line();
        }
        Hint chosen = isFree ? held : shown.isEmpty() ? hint : appraiser.after(before, List.of(move));
        givenAway += held.chance() - chosen.chance();
        if (!isFree && isClearlyWorse(chosen, held) && isConfirmed(before, move, better, chosen, held)) {
            List<Move> instead = appraiser.telling(before, better, chosen.chance() + NOISE);
            mistakes.add(new Review.Mistake(chances.size(), move, instead, held.chance() - chosen.chance()));
        }
        if (!shown.isEmpty()) {
            turns.add(new Review.Turn(chances.size(), shown, hint.chance() - chosen.chance()));
        }
        chances.add(hint.chance());
    }

    /** Whether a draw or a recycle leaves every card in reach, as it does if the next pass turns up the same ones as this. */
    private boolean isIdleDraw(Move move) {
        return !(move instanceof Move.Transfer)
                && position.rules().passes().isEmpty()
                && (position.waste().size() % position.rules().draw() == 0
                        || position.stock().isEmpty());
    }

    /** An exact chance has no noise. */
    private static boolean isClearlyWorse(Hint one, Hint other) {
        return other.chance() - one.chance()
                > (one.odds().isPresent() && other.odds().isPresent() ? 0 : NOISE);
    }

    /** A second opinion from fresh samples. It estimates both sides, since an estimate falls short of what can be proved. */
    private boolean isConfirmed(PlayerView before, Move played, List<Move> better, Hint chosen, Hint held) {
        if (chosen.chance() == 0 || chosen.odds().isPresent() && held.odds().isPresent()) {
            return true;
        }
        return appraiser.secondOpinion(before, better) - appraiser.secondOpinion(before, List.of(played)) > NOISE;
    }

    Review review() {
        // The noise of the estimates is left to cancel out over the game, but it may not cancel a mistake.
        double ofMistakes = mistakes.stream().map(Review.Mistake::cost).reduce(0.0, Double::sum);
        return new Review(chances, mistakes, turns, Math.max(givenAway, ofMistakes));
    }
}
